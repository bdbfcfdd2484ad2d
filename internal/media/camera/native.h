// The few things that gocv cannot do, because it lets C++ exceptions end the process.
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

void camera_silence(void);
bool camera_window_open(const char *name);
bool camera_window_closed(const char *name);
void camera_window_close(const char *name);
int camera_wait_key(void);

#ifdef __cplusplus
}
#endif
