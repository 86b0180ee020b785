import { expose } from "comlink";
import { read } from "./reading.ts";

expose(read);
