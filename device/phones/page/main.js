// The page shows whatever view the gadget last sent, and knows no rule of either game.

import { Connection } from "./connection.js";
import { find } from "./elements.js";
import { showTrouble, showView } from "./view.js";

const connection = new Connection(showView, showTrouble);
find("#play-here").onclick = () => connection.open();
connection.start();
find("#too-old").remove();
