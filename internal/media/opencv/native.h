// The few things that gocv cannot do, because it lets C++ exceptions end the process.
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

void native_silence(void);
bool native_window_open(const char *name);
bool native_window_closed(const char *name);
void native_window_close(const char *name);
int native_wait_key(void);

#ifdef __cplusplus
}
#endif
