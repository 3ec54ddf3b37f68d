// The player's settings, which follow them from device to device.
import { readDocument, writeDocument } from "./documents.ts";
import { currentProfile } from "./profile.ts";

export const readSetting = <T>(name: string) => readDocument<T>("setting", name);
export const writeSetting = (name: string, value: unknown) => writeDocument("setting", name, value);

export const myName = () => readSetting<string>("name") ?? currentProfile()?.name ?? "";

export const isTableHidden = (id: string) => readSetting<boolean>(`hidden.${id}`) ?? false;

/** Hides a table on the home page. The player keeps their seat there. */
export const setTableHidden = (id: string, hidden: boolean) =>
  writeSetting(`hidden.${id}`, hidden || undefined);
