// Every call to OpenCV that a camera, a file or a display can make throw. gocv
// catches nothing, and a C++ exception that reaches Go ends the process.
// A "mat" is a cv::Mat. What failed gives false, NULL or 0.
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

void native_silence(void);

void *native_capture_device(int index, int api);
void *native_capture_video(const char *location, int timeout_ms);
bool native_capture_read(void *capture, void *mat);
double native_capture_get(void *capture, int property);
void native_capture_set(void *capture, int property, double value);
void native_capture_close(void *capture);

void *native_writer_open(const char *path, int fourcc, double fps, int width, int height);
bool native_writer_write(void *writer, void *mat);
bool native_writer_close(void *writer);

bool native_decode(unsigned char *data, int size, int flags, void *mat);

bool native_window_open(const char *name);
void native_window_show(const char *name, void *mat, bool resize);
bool native_window_closed(const char *name);
void native_window_close(const char *name);
int native_wait_key(void);

#ifdef __cplusplus
}
#endif
