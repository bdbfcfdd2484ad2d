//go:build cgo

#define _GNU_SOURCE // for RTLD_DEFAULT
#include "libjpeg.h"

#include <stdio.h> // jpeglib.h needs it first
#if __has_include(<jpeglib.h>) && __has_include(<dlfcn.h>)
#include <jpeglib.h>
#endif

#ifdef JCS_EXTENSIONS

#include <dlfcn.h>
#include <setjmp.h>

// FIND declares a pointer to one of the library's functions, or gives up.
#define FIND(name) \
    __typeof__(&jpeg_##name) const name = dlsym(RTLD_DEFAULT, "jpeg_" #name); \
    if (name == NULL) return false

static void give_up(j_common_ptr decoder) { longjmp(*(jmp_buf *)decoder->client_data, 1); }
static void stay_quiet(j_common_ptr decoder) { (void)decoder; }

bool libjpeg_decode(const unsigned char *data, size_t length, unsigned char *bgr, unsigned width, unsigned height) {
    FIND(std_error);
    FIND(CreateDecompress);
    FIND(mem_src);
    FIND(read_header);
    FIND(start_decompress);
    FIND(read_scanlines);
    FIND(destroy_decompress);

    jmp_buf failure;
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct decoder = {.err = std_error(&errors), .client_data = &failure};
    errors.error_exit = give_up;
    errors.output_message = stay_quiet;
    if (setjmp(failure)) {
        destroy_decompress(&decoder);
        return false;
    }
    // This also fails, safely, if the library is not the one that the header describes.
    CreateDecompress(&decoder, JPEG_LIB_VERSION, sizeof decoder);
    mem_src(&decoder, (unsigned char *)data, length);
    read_header(&decoder, TRUE);
    if (decoder.image_width != width || decoder.image_height != height) {
        give_up((j_common_ptr)&decoder);
    }
    decoder.out_color_space = JCS_EXT_BGR;
    start_decompress(&decoder);
    while (decoder.output_scanline < height) {
        JSAMPROW row = bgr + (size_t)3 * width * decoder.output_scanline;
        read_scanlines(&decoder, &row, 1);
    }
    // Damaged pictures are left to OpenCV, so that there is one judge of them.
    const bool sound = errors.num_warnings == 0;
    destroy_decompress(&decoder);
    return sound;
}

#else

bool libjpeg_decode(const unsigned char *data, size_t length, unsigned char *bgr, unsigned width, unsigned height) {
    return false;
}

#endif
