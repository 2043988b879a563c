#pragma once

#include "core/puzzle_options.h"

#include <vector>

namespace hanoi::cli {

/// The command line as it was typed.
struct Arguments {
    std::string command;
    PuzzleOptions puzzle;
    std::string format = "text";
    std::optional<std::string> skip;
    std::optional<std::string> limit;
    std::string moves;
    std::optional<std::string> day;
    std::optional<std::string> rods;
    std::optional<std::string> columns;
    std::optional<std::string> pattern;
    std::vector<std::string> files;
    bool batch = false;
    bool requireOptimal = false;
};

/// Nothing if it has printed the help or the version. Wrong usage is a Failure.
std::optional<Arguments> parseArguments(int argc, char** argv);

} // namespace hanoi::cli
