#pragma once

#include "paper/worksheet_command.h"

namespace hanoi {

/// What --worksheet asks for.
struct WorksheetRequest {
    Puzzle puzzle;
    WorksheetOptions options;
};

/// Writes the PDF with no display, in place of opening the window. Returns the exit status.
int writeWithoutWindow(const WorksheetRequest& request, int& argc, char** argv);

} // namespace hanoi
