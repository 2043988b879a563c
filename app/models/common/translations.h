#pragma once

#include <QLocale>

namespace hanoi {

/// Has the application speak a locale's language, or else English, and group digits as the locale does.
void installTranslations(const QLocale& locale);

} // namespace hanoi
