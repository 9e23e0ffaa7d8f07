// The odds page. Each module wires up its own part; "table-changed" on the form ties them together.
import "../picker.js";
import "../projector.js";
import "./seats.js";
import "./range_editor.js";
import "./calculation.js";
import "./classroom.js";
import "./analysis.js";
import "./sharing.js";
