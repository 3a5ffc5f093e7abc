import containerElement from './container-element.css?inline';
import overlayAndCursor from './hud/overlay-and-cursor.css?inline';
import corners from './hud/corners.css?inline';
import progressGauges from './hud/progress-gauges.css?inline';
import tintAndSceneBars from './hud/tint-and-scene-bars.css?inline';
import gauges from './hud/gauges.css?inline';
import itemAndStatusBadges from './hud/item-and-status-badges.css?inline';
import notices from './hud/notices.css?inline';
import screenAndButtons from './screens/screen-and-buttons.css?inline';
import rowsAndFields from './screens/rows-and-fields.css?inline';
import titleAndStory from './screens/title-and-story.css?inline';
import endOfRun from './screens/end-of-run.css?inline';
import inventory from './screens/inventory.css?inline';
import levelSelector from './screens/level-selector.css?inline';
import smallViews from './screens/small-views.css?inline';
import panels from './panels/panels.css?inline';
import mapScreen from './map/map-screen.css?inline';
import touchControls from './touch/touch-controls.css?inline';
import menusForFingers from './touch/menus-for-fingers.css?inline';

/** The order matters: of two equally specific rules, the later wins. */
export const STYLESHEETS: readonly string[] = [
  containerElement,
  overlayAndCursor,
  corners,
  progressGauges,
  tintAndSceneBars,
  gauges,
  itemAndStatusBadges,
  notices,
  screenAndButtons,
  rowsAndFields,
  titleAndStory,
  endOfRun,
  inventory,
  levelSelector,
  smallViews,
  panels,
  mapScreen,
  touchControls,
  menusForFingers,
];
