import { framed } from "../shell/framed.js";

export default framed("/preview/", "The parts, sheets and rulebook");
