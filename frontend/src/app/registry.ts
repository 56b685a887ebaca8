import type { Feature } from "./feature";

export const features = Object.values(
  import.meta.glob<Feature>("../features/*/feature.ts", { eager: true, import: "default" }),
);

export const routes = features.flatMap((feature) => feature.routes ?? []);

export const navigation = features
  .flatMap((feature) => feature.navigation ?? [])
  .sort((a, b) => a.order - b.order);
