// Hats sit on a head from face.ts.
import { WHITE, YELLOW } from "./colours.ts";
import { disc, flat, oval, shade, shape, solid } from "./svg.ts";

export const stetson = (fill: string, band: string): string =>
  solid("M-19-18Q-22-46-8-45Q1-38 10-45Q23-46 21-18Z", fill) +
  shape("M-20-27H21v9H-20Z", band) +
  solid("M-44-28Q-30-18 0-21Q32-18 46-28Q42-9 0-14Q-40-9-44-28Z", fill);

export const fedora = (fill: string, band: string): string =>
  solid("M-20-16-16-40Q0-34 15-42L22-16Z", fill) +
  shape("M-19-26H20l2 9H-20Z", band) +
  solid("M-36-17Q0-24 40-18Q30-8 0-13Q-24-10-36-17Z", fill);

export const campaignHat = (fill: string, band: string): string =>
  solid("M-19-18Q-16-38 1-44Q18-38 20-18Z", fill) +
  shape("M-18-27H19l1 9H-19Z", band) +
  solid("M-40-17Q0-24 42-17Q0-10-40-17Z", fill);

export const topHat = (fill: string, band: string): string =>
  solid("M-17-18-21-50H23L19-18Z", fill) +
  shape("M-18-29H20l-1 9H-17Z", band) +
  solid("M-30-21Q0-17 32-21Q30-14 0-15T-30-21Z", fill);

export const pointedHat = (fill: string, band: string): string =>
  solid("M-20-18Q-12-34-12-46L-34-42Q-18-62 2-56Q12-40 21-18Z", fill) +
  shape("M-16-29H17l4 10H-20Z", band) +
  solid("M-42-14Q0-28 44-17Q0-10-42-14Z", fill);

export const tricorn = (fill: string): string =>
  solid("M-42-14Q-36-34-22-32Q0-58 23-32Q38-34 44-14Q0-24-42-14Z", fill) +
  flat("M-9-24 11-34l1 3-20 10ZM11-24-9-34l-1 3 20 10Z", WHITE) +
  disc(1, -34, 6.5, WHITE);

export const helmet = (fill: string): string =>
  solid("M-28-6C-32-46 30-46 28-14L32-11Q0-17-16-11Z", fill) + shade("M-28-6Q-30-26-14-34Q-22-22-16-11Z");

export const cap = (fill: string): string =>
  solid("M-22-13C-24-42 22-42 22-16L40-13Q30-8 18-13Z", fill) + disc(0, -35, 2.5, fill);

export const beret = (fill: string): string =>
  disc(2, -37, 3, fill) + solid("M-20-14C-44-22-18-38 4-35S36-20 21-16Q0-22-20-14Z", fill);

export const headband = (fill: string): string =>
  shape("M-21-14-42-24-38-14-46-4Z", fill) + shape("M-22-19Q0-25 22-19V-12Q0-18-22-11Z", fill);

export const goggles = (lens: string): string =>
  shape("M-23-24H23v7H-23Z", "#8d5230") +
  oval(-8, -22, 9, 8, YELLOW) +
  oval(12, -22, 9, 8, YELLOW) +
  disc(-8, -22, 5, lens) +
  disc(12, -22, 5, lens);
