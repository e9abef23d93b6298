import { framed } from "../shell/framed.js";

export default framed("/table/", "The table");
