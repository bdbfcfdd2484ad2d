//go:build cgo

#include "native.h"

#include <cstdio>
#include <exception>
#include <iostream>
#include <opencv2/highgui.hpp>

// Go writes to descriptor 2 directly, so it is still heard.
void native_silence(void) {
    std::cerr.rdbuf(nullptr);
#if defined(__GLIBC__) || defined(__APPLE__)
    static FILE *const audible = stderr;
    static const std::terminate_handler report = std::set_terminate([] {
        stderr = audible; // the reason for a crash must not be lost
        report();
    });
    if (FILE *nowhere = std::fopen("/dev/null", "we")) {
        stderr = nowhere;
    }
#endif
}

bool native_window_open(const char *name) {
    try {
        cv::namedWindow(name, cv::WINDOW_NORMAL | cv::WINDOW_GUI_NORMAL); // resizable, with no toolbar
        return true;
    } catch (const cv::Exception &) {
        return false;
    }
}

// Qt and Cocoa report a closed window as invisible. GTK knows no visibility, and
// reports -1 for the other properties of a window that is gone. Any may throw.
bool native_window_closed(const char *name) {
    try {
        const double visible = cv::getWindowProperty(name, cv::WND_PROP_VISIBLE);
        return visible == 0 || (visible < 0 && cv::getWindowProperty(name, cv::WND_PROP_FULLSCREEN) < 0);
    } catch (const cv::Exception &) {
        return true;
    }
}

void native_window_close(const char *name) {
    try {
        cv::destroyWindow(name);
        cv::waitKey(1);
    } catch (const cv::Exception &) {
        // The person closed it first.
    }
}

// Plain waitKey keeps only the low byte, which makes the left arrow a Q.
int native_wait_key(void) {
    try {
        return cv::waitKeyEx(1);
    } catch (const cv::Exception &) {
        return -1;
    }
}
