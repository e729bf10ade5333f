import { stayLive } from "./page.js";
import { startPickers } from "./picker.js";
import { startTaps } from "./taps.js";
import { startTimers } from "./timer.js";

startTaps();
startPickers();
startTimers();
stayLive();
