import { addWords } from "../catalogue.ts";

addWords({
  "units.cm": ["centimetres", "centimètres"],
  "units.in": ["inches", "pouces"],
  "length.cm": ["{length} cm", "{length} cm"],
  "length.m": ["{length} m", "{length} m"],
  "length.unit-cm": ["cm", "cm"],
  "length.unit-m": ["m", "m"],
  "length.pair": ["{first:length}-{second:length}", "{first:length}-{second:length}"],
});
