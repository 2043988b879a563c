#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hanoi::cli {

/// The worse of two is the larger.
enum class ExitStatus : std::uint8_t { Done, ListFailed, Trouble };

/// Ends the program with one line on standard error and ExitStatus::Trouble.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whoever read our output has all they want.
struct ClosedPipe : std::exception {};

/// Makes a closed pipe an error that print() sees, and standard input binary.
void prepareConsole();

/// Writes at once, or throws ClosedPipe or Failure.
void print(std::string_view text);

void complain(std::string_view message);

/// What errno says.
std::string lastError();

} // namespace hanoi::cli
