#pragma once

#include "app.h"
#include "app/desktop/worksheets.h"

#include <variant>

namespace hanoi {

/// A window, worksheets, or the exit status when the help or an error has been printed.
using Request = std::variant<App::Launch, WorksheetRequest, int>;

Request readArguments(const QStringList& arguments);

/// Prints the cause, and returns the exit status for wrong usage.
int refuse(const std::string& cause);

} // namespace hanoi
