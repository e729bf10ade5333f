import { startCamera } from "./camera.js";
import { start } from "./connection.js";
import { startLinks } from "./links.js";
import { show, stayLive } from "./page.js";
import { startPickers } from "./picker.js";
import { startTaps } from "./taps.js";
import { startTimers } from "./timer.js";
import { keepTyped } from "./typed.js";

startTaps();
startLinks();
startPickers();
startCamera();
startTimers();
keepTyped();
stayLive();
start(show);
