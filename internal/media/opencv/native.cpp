//go:build cgo

#include "native.h"

#include <cstdio>
#include <exception>
#include <iostream>
#include <memory>
#include <opencv2/highgui.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/videoio.hpp>

namespace {

template <typename Result, typename Call> Result or_else(Result failure, Call call) {
    try {
        return call();
    } catch (...) {
        return failure;
    }
}

template <typename Call> bool succeeds(Call call) {
    return or_else(false, [&] {
        call();
        return true;
    });
}

// opened returns a new capture or writer if open succeeds with it.
template <typename Stream, typename Open> void *opened(Open open) {
    return or_else<void *>(nullptr, [&] {
        std::unique_ptr<Stream> stream(new Stream);
        return open(*stream) ? stream.release() : nullptr;
    });
}

// dispose releases first, because an exception in a destructor cannot be caught.
template <typename Stream> bool dispose(Stream &stream) {
    if (!succeeds([&] { stream.release(); })) {
        return false;
    }
    delete &stream;
    return true;
}

cv::Mat &as_mat(void *mat) { return *static_cast<cv::Mat *>(mat); }
cv::VideoCapture &as_capture(void *capture) { return *static_cast<cv::VideoCapture *>(capture); }
cv::VideoWriter &as_writer(void *writer) { return *static_cast<cv::VideoWriter *>(writer); }

} // namespace

// Go writes to descriptors 1 and 2 directly, so it is still heard.
void native_silence(void) {
    std::cout.rdbuf(nullptr);
    std::cerr.rdbuf(nullptr);
#if defined(__GLIBC__) || defined(__APPLE__)
    static FILE *const audible = stderr;
    static const std::terminate_handler report = std::set_terminate([] {
        stderr = audible; // the reason for a crash must not be lost
        report();
    });
    if (FILE *nowhere = std::fopen("/dev/null", "we")) {
        stdout = stderr = nowhere;
    }
#endif
}

void *native_capture_device(int index, int api) {
    return opened<cv::VideoCapture>([&](cv::VideoCapture &capture) { return capture.open(index, api); });
}

// Left to choose, OpenCV would also try the name as a GStreamer pipeline.
void *native_capture_video(const char *location, int timeout_ms) {
    return opened<cv::VideoCapture>([&](cv::VideoCapture &capture) {
#if CV_VERSION_MAJOR * 100 + CV_VERSION_MINOR >= 406
        if (timeout_ms > 0) {
            return capture.open(location, cv::CAP_FFMPEG, {cv::CAP_PROP_READ_TIMEOUT_MSEC, timeout_ms});
        }
#endif
        return capture.open(location, cv::CAP_FFMPEG);
    });
}

// After a USB error Linux gives an empty buffer, on which the V4L2 code throws.
bool native_capture_read(void *capture, void *mat) {
    return or_else(false, [&] { return as_capture(capture).read(as_mat(mat)); });
}

double native_capture_get(void *capture, int property) {
    return or_else(0.0, [&] { return as_capture(capture).get(property); });
}

void native_capture_set(void *capture, int property, double value) {
    succeeds([&] { as_capture(capture).set(property, value); });
}

void native_capture_close(void *capture) { dispose(as_capture(capture)); }

void *native_writer_open(const char *path, int fourcc, double fps, int width, int height) {
    return opened<cv::VideoWriter>([&](cv::VideoWriter &writer) { return writer.open(path, cv::CAP_FFMPEG, fourcc, fps, {width, height}); });
}

bool native_writer_write(void *writer, void *mat) {
    return succeeds([&] { as_writer(writer).write(as_mat(mat)); });
}

bool native_writer_close(void *writer) { return dispose(as_writer(writer)); }

bool native_decode(unsigned char *data, int size, int flags, void *mat) {
    return succeeds([&] { as_mat(mat) = cv::imdecode(cv::Mat(1, size, CV_8U, data), flags); });
}

bool native_window_open(const char *name) {
    return succeeds([&] { cv::namedWindow(name, cv::WINDOW_NORMAL | cv::WINDOW_GUI_NORMAL); }); // resizable, with no toolbar
}

void native_window_show(const char *name, void *mat, bool resize) {
    succeeds([&] {
        cv::imshow(name, as_mat(mat));
        if (resize) {
            cv::resizeWindow(name, as_mat(mat).size());
        }
    });
}

bool native_window_closed(const char *name) {
#ifdef __APPLE__
    // Cocoa's window has no button to close it, and is invisible while minimised or hidden.
    if (or_else(false, [&] { return cv::getWindowProperty(name, cv::WND_PROP_FULLSCREEN) >= 0; })) {
        return false;
    }
#endif
    // Qt reports a closed window as invisible, but not a minimised one. GTK knows no
    // visibility, and reports -1 for the other properties of a window that is gone.
    return or_else(true, [&] {
        const double visible = cv::getWindowProperty(name, cv::WND_PROP_VISIBLE);
        return visible == 0 || (visible < 0 && cv::getWindowProperty(name, cv::WND_PROP_FULLSCREEN) < 0);
    });
}

// It fails if the person closed the window first.
void native_window_close(const char *name) {
    succeeds([&] {
        cv::destroyWindow(name);
        cv::waitKey(1);
    });
}

// Plain waitKey keeps only the low byte, which makes the left arrow a Q.
int native_wait_key(void) {
    return or_else(-1, [] { return cv::waitKeyEx(1); });
}
