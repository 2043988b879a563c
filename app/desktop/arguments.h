#pragma once

#include "app.h"

namespace hanoi {

/// What to start with or, once help, the version or an error has been printed, the exit status. Needs no display.
std::variant<App::Launch, int> readArguments(const QStringList& arguments);

} // namespace hanoi
