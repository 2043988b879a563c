#include "app/cli/console.h"

#include "core/movelist/decoder.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#endif

namespace hanoi::cli {
namespace {

[[noreturn]] void failToWrite() {
#ifdef _WIN32
    if (errno == EINVAL)
        throw ClosedPipe();
#endif
    if (errno == EPIPE)
        throw ClosedPipe();
    throw Failure("can't write the output: " + lastError());
}

} // namespace

void prepareConsole() {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
#else
    std::signal(SIGPIPE, SIG_IGN);
#endif
#ifdef F_SETPIPE_SZ
    // A roomier pipe spares both ends from sleeping and waking for every 64 KiB. It is fine if this fails.
    fcntl(fileno(stdout), F_SETPIPE_SZ, 1 << 20);
#endif
    // Callers print whole lines or more, which a buffer would only copy.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
}

void print(std::string_view text) {
    // A pipe's reader waits out each write, so small ones let the two work side by side.
    constexpr std::size_t pieceBytes = 8192;
    for (std::size_t done = 0; done < text.size(); done += pieceBytes) {
        const std::string_view piece = text.substr(done, pieceBytes);
        if (std::fwrite(piece.data(), 1, piece.size(), stdout) != piece.size())
            failToWrite();
    }
}

void complain(std::string_view message) {
    std::fputs(("hanoi-cli: " + movelist::printable(message) + '\n').c_str(), stderr);
}

std::string lastError() {
    return std::generic_category().message(errno);
}

} // namespace hanoi::cli
