import { controlStyles } from './controls.js';
import { layoutStyles } from './layout.js';
import { sheetStyles } from './sheets.js';
import { sideStyles } from './side.js';
import { stageStyles } from './stage.js';
import { teachingStyles } from './teaching.js';
import { themeStyles } from './theme.js';

export const styles = [themeStyles, layoutStyles, controlStyles, stageStyles, sideStyles, teachingStyles, sheetStyles];
