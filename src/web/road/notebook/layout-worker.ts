import { expose } from "comlink";
import { layOut } from "./layout.ts";

expose(layOut);
