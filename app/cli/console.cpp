#include "app/cli/console.h"

#include "core/movelist/decoder.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace hanoi::cli {

void prepareConsole() {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#else
    std::signal(SIGPIPE, SIG_IGN);
#endif
    // Callers print in large pieces, which a buffer would only split.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size())
        return;
#ifdef _WIN32
    if (errno == EINVAL)
        throw ClosedPipe();
#endif
    if (errno == EPIPE)
        throw ClosedPipe();
    throw Failure("can't write the output: " + lastError());
}

void complain(std::string_view message) {
    std::fputs(("hanoi-cli: " + movelist::printable(message) + '\n').c_str(), stderr);
}

std::string lastError() {
    return std::generic_category().message(errno);
}

} // namespace hanoi::cli
