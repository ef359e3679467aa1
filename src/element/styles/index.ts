import { formStyles } from './forms.js';
import { controlStyles } from './controls.js';
import { layoutStyles } from './layout.js';
import { sideStyles } from './side.js';
import { stageStyles } from './stage.js';
import { colorStyles, themeStyles } from './theme.js';

export const styles = [colorStyles, themeStyles, layoutStyles, controlStyles, stageStyles, sideStyles, formStyles];
