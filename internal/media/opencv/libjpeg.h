#include <stdbool.h>
#include <stddef.h>

// libjpeg_decode fills bgr, and returns false unless data is a JPEG of that size.
bool libjpeg_decode(const unsigned char *data, size_t length, unsigned char *bgr, unsigned width, unsigned height);
