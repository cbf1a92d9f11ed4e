/* Unpacks animated WebP, for which the usual tools have no command. */
#ifndef SVGOPT_CLI_BENCH_WEBP_H
#define SVGOPT_CLI_BENCH_WEBP_H

/* Writes what shows every `step` milliseconds as 0000.png, 0001.png and so on. */
bool webp_unpack(const char *path, const char *folder, int frame_count, int step);

#endif
