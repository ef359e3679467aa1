import type { exportStrings as english } from '../en/export.js';
import type { Translated } from '../phrase.js';

export const exportStrings = {
  export: 'Export',
  print: 'Drucken',
  worksheet: 'Arbeitsblatt',
  sheetCount: 'Blatt: Labyrinthe',
  classList: 'Klassenliste',
  classListNames: 'Namen, einer pro Zeile',
  classListFile: 'Oder eine CSV-Datei',
  classListDoubt:
    'Gelesene Namen: {count}. Diese Liste lässt sich auf mehrere Arten lesen. Prüfe, ob die Lernenden ihre Namen so eingeben, mit dem Vornamen zuerst.',
  classListHeader: 'Zeile mit Überschriften',
  classListFirst: 'Ganzer Name oder Vorname',
  classListLast: 'Nachname',
  classListNone: 'Keine',
  classListConfirm: 'Diese Namen stimmen',
  classListHelp: 'Gib bis zu {most} Namen an, dann druckt „Arbeitsblatt“ für jede Person ihr eigenes Labyrinth.',
  classListRead:
    'Gelesene Namen: {count}, zuerst {first}. „Arbeitsblatt“ druckt für jede Person ihr eigenes Labyrinth.',
  classListSame: 'Gelesene Namen: {count}, zuerst {first}. Dieses Labyrinth ist vorgegeben, also für alle gleich.',
  sheetStudent: '{name} · {title}',
  answers: 'Lösungen',
  answersPath: 'der Pfad',
  answersTrace: 'Besuche und Protokoll',
  answersNone: 'keine',
  sheetTitle: 'Labyrinth {seed} · {size}',
  sheetUnnumbered: 'Labyrinth · {size}',
  sheetNumbered: '{number}. {title}',
  sheetAnswer: 'Lösung {number}. {title}',
  sheetTask: 'Nummeriere die Zellen so, wie sie versucht werden: {solver}, in der Reihenfolge {order}.',
  sheetRowCol: 'Eine Zelle heißt (Zeile, Spalte), gezählt ab {first} von links oben.',
  sheetXY: 'Eine Zelle heißt (x, y), gezählt ab {first} von links oben.',
  sheetXYUp: 'Eine Zelle heißt (x, y), gezählt ab {first} von links unten.',
  sheetLane: '{title} · {solver}',
  sheetContinued: '{title} (Fortsetzung)',
  sheetTraps: 'Ein Zug in eine schraffierte Zelle, eine Falle, kostet {cost}. Jeder andere Zug kostet 1.',
  sheetCosts: 'Ein Zug in eine Zelle kostet die Zahl, die darin steht.',
  sheetDiagonalsSafe:
    'Ein Schritt darf diagonal sein, wenn keine Wand die überquerte Ecke berührt. Er kostet √2-mal so viel.',
  sheetDiagonalsAny: 'Ein Schritt darf diagonal sein, auch an der Ecke einer Wand vorbei. Er kostet √2-mal so viel.',
  sheetJumpKey:
    'Ein Pfeil ist ein Sprung, ein Ring eine Zelle, die noch in der Warteschlange steht, und das Band ist der Pfad.',
  sheetCheapest: 'Der günstigste Pfad kostet {cost}.',
  shareLink: 'Link teilen',
  copyEmbed: 'Einbettungscode kopieren',
  copyIframe: 'iframe-Code kopieren',
  download: 'Herunterladen',
  saveSvg: 'SVG',
  savePng: 'PNG',
  saveText: 'Text',
  saveJson: 'JSON',
  saveScorm: 'SCORM-Paket',
  slides: 'Folien und Handouts',
  firstStep: 'Von Schritt',
  lastStep: 'Bis Schritt',
  pagesFor: 'Eine Seite für',
  pagesEachStep: 'jeden Schritt',
  pagesEachStop: 'jeden Haltepunkt',
  saveGif: 'Animiertes GIF',
  printSteps: 'Schritte drucken',
  slidesHelp:
    'Die Schritte 0 bis {last} lassen sich exportieren. Ein GIF fasst bis zu {frames} davon, ein Ausdruck bis zu {pages}.',
  slideStep: 'Schritt {step}',
  slideTitle: '{title} · Schritt {step}',
  slideRowsLeftOut: '… {count} weitere …',
  lmsMissing:
    'Kein Kurs ist verbunden, deine Punkte werden also nicht gespeichert. Kopiere am Ende den Ergebniscode und gib ihn ab.',
  lmsFailed: 'Der Kurs hat deine Arbeit nicht gespeichert. Kopiere am Ende den Ergebniscode und gib ihn ab.',
  lmsSaved: 'Der Kurs hat deine Punkte gespeichert.',
  lmsReview: 'Du siehst dir deine Arbeit noch einmal an. Für neue Punkte starte im Kurs einen neuen Versuch.',
  lmsPractice: 'Dies ist eine Übung. Der Kurs speichert weder deine Arbeit noch deine Punkte.',
  lmsTooLong:
    'Dieser Versuch ist zu lang, um im Kurs gespeichert zu werden. Beende ihn in diesem Browser, dann werden deine Punkte gesendet.',
  exportLane: 'Bilder und Druck zeigen die Bahn, der du folgst: {solver}.',
  cancelExport: 'Abbrechen',
  linkHomework:
    'Dieser Link öffnet die Aufgabe so, wie die Seite sie stellt, ohne deinen Namen, deine Antworten und deine Änderungen.',
  linkLocal:
    'Dieser Link zeigt auf deinen eigenen Computer und funktioniert daher bei niemand anderem. Lege die Seite auf deine Website und teile sie von dort.',
  embedLocal:
    'Dieser Code zeigt auf deinen eigenen Computer und funktioniert daher bei niemand anderem. Lege die Dateien auf deine Website und ändere die Adresse.',
  embedPlaceholder:
    'Diese Seite hat keine eigene Kopie von maze-animator, auf die sich verweisen ließe. Lege die Dateien auf deine Website und ersetze your-site.example.',
  printBlocked:
    'Der Druck hat nicht begonnen: Vielleicht verbietet ihn der Frame um dieses Labyrinth. Öffne das Labyrinth in einem eigenen Tab.',
  downloadBlocked:
    'Wenn keine Datei ankam, verbietet der Frame um dieses Labyrinth Downloads. Öffne das Labyrinth in einem eigenen Tab.',
  copyAddress: 'Adresse kopieren',
  copyFile: 'Text der Datei kopieren',
  saveByHand: 'Oder kopiere dieses Bild per Rechtsklick oder langem Drücken:',
} satisfies Translated<typeof english>;
