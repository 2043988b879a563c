#include "common/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace hanoi {

void installTranslations(const QLocale& locale) {
    // The C locale groups no digits, and twenty of them need it.
    QLocale::setDefault(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);

    // English is a translation too: it holds the plurals.
    auto* ours = new QTranslator(QCoreApplication::instance());
    if (ours->load(locale, "hanoi", "_", ":/translations") || ours->load(":/translations/hanoi_en.qm"))
        QCoreApplication::installTranslator(ours);

    // Qt's own words, in file dialogs and key names, are in the same language as ours.
    auto* qt = new QTranslator(QCoreApplication::instance());
    if (qt->load("qtbase_" + ours->language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace hanoi
