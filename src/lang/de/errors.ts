import type { errors as english } from '../en/errors.js';
import type { Translated } from '../phrase.js';

export const errors = {
  srcServerError: 'src {address} konnte nicht geladen werden: Der Server antwortete mit {status}. Prüfe die Adresse.',
  srcUnreachable:
    'src {address} konnte nicht geladen werden: Die Datei ist für diese Seite nicht erreichbar. Stelle beide auf derselben Website bereit oder setze das Labyrinth in ein <pre>.',
  featureNotLoaded:
    'Die Funktion {feature} konnte nicht geladen werden. Lade die Seite neu oder prüfe, ob der ganze Ordner des Skripts bereitsteht. ({error})',
  distFileNotLoaded:
    '{file} konnte nicht von {address} geladen werden. Lass die Dateien aus dist/ beisammen oder nenne ihren Ordner in <meta name="{meta}" content="…">.',
  readerMissing: 'Ohne die Funktion reader lässt sich der Text eines Labyrinths nicht lesen.',

  settingsConflict: '{name} funktioniert nicht zusammen mit {other}. Entferne eines davon.',
  functionInAttribute: 'Ein Link oder Attribut kann keine Funktion enthalten. Wähle {name} über einen Namen.',
  diagonalsNeedsValue: 'diagonals braucht einen Wert: safe oder any.',
  shapeWithText:
    'Ein als Text gegebenes Labyrinth behält seine Zellen: Lass entweder den Text weg oder shape und mask.',

  linkTooNew:
    'Dieser Link braucht eine neuere Version von maze-animator. Bitte die Person, die die Seite betreut, um ein Update.',
  linkCutShort: 'Dieser Link ist abgeschnitten. Kopiere ihn ganz: Er endet mit "maze.end=1".',
  linkChangesHomework: 'Diese Seite stellt eine Hausaufgabe, die ein Link nicht ändern kann.',
  linkHalfCharacter:
    'Dieses Labyrinth enthält ein unvollständiges Unicode-Zeichen, das in keinen Link passt. Kopiere stattdessen den Einbettungscode.',
  testUnavailable:
    'Ein Programm lässt sich nur testen, solange das Element auf der Seite steht und ein Labyrinth zeigt, und nicht in einer Wiedergabe.',
} satisfies Translated<typeof english>;
