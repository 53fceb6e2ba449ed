/** A map's file and all that it refers to. */
export const MAX_FILE_BYTES = 128_000_000;
/** Its geometry, once decompressed. */
export const MAX_UNPACKED_BYTES = 256_000_000;
export const MAX_TRIANGLES = 500_000;
export const MAX_NODES = 50_000;
export const MAX_NODE_DEPTH = 100;
export const MAX_MARKERS = 256;
export const MAX_SIZE_METRES = 1000;
/** Up to here, a 32-bit float holds half a millimetre. */
export const MAX_COORDINATE_METRES = 4000;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;
export const counted = (count: number): string => count.toLocaleString('en');
