// Scrape options that a Prometheus and its monitors have in common.
import * as z from "zod";
import { count, flag } from "./fields.ts";

export const scrapeProtocol = z.enum([
  "PrometheusProto",
  "OpenMetricsText0.0.1",
  "OpenMetricsText1.0.0",
  "PrometheusText0.0.4",
  "PrometheusText1.0.0",
]);

export const limitFields = {
  sampleLimit: count,
  targetLimit: count,
  labelLimit: count,
  labelNameLengthLimit: count,
  labelValueLengthLimit: count,
  keepDroppedTargets: count,
};

export const histogramFields = {
  scrapeClassicHistograms: flag,
  scrapeNativeHistograms: flag,
  convertClassicHistogramsToNHCB: flag,
};

export const nameSchemeFields = {
  nameValidationScheme: z.enum(["UTF8", "Legacy"]).optional(),
  nameEscapingScheme: z.enum(["AllowUTF8", "Underscores", "Dots", "Values"]).optional(),
};

export const attachMetadata = z.strictObject({ node: flag }).optional();
export const serviceDiscoveryRole = z.enum(["Endpoints", "EndpointSlice"]).optional();
