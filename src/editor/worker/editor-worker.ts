import { expose } from "comlink";
import { SourceReader } from "./source-reader.ts";

expose(new SourceReader());
