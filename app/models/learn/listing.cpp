#include "learn/listing.h"

#include "common/words.h"

#include <QFile>
#include <QFileSelector>
#include <QLocale>

namespace hanoi {

Listing::Listing(Method method, Language language) {
    constexpr std::array names{"recursive", "any-position", "iterative", "from-one", "adjacent", "cyclic", "four-rods"};
    constexpr std::array extensions{"txt", "py", "cpp", "java"};
    // The selector finds a translation of the pseudocode, in a folder such as +fr.
    QFileSelector selector;
    selector.setExtraSelectors({QLocale::languageToCode(QLocale().language())});
    QFile file(selector.select(
        QStringLiteral(":/listings/%1.%2.in")
            .arg(names[static_cast<std::size_t>(method)], extensions[static_cast<std::size_t>(language)])));
    if (!file.open(QFile::ReadOnly | QFile::Text))
        qFatal("%s is missing from the program", qPrintable(file.fileName()));

    qsizetype indent = 0;
    for (const QString& line : QString::fromUtf8(file.readAll()).trimmed().split(u'\n')) {
        const QStringList parts = line.split(QStringLiteral(" #@"));
        m_program += parts[0] + u'\n';
        if (parts.size() == 1)
            continue;
        if (m_shown.isEmpty())
            indent = parts[0].size() - parts[0].trimmed().size();
        m_shown << parts[0].mid(indent);
        if (!parts[1].isEmpty())
            m_numbers[parts[1].toInt()] = static_cast<int>(m_shown.size());
    }
}

int Listing::numberOf(int line) const {
    return m_numbers.isEmpty() ? line : m_numbers.value(line);
}

QString Listing::program(const Trace& trace) const {
    QString text = m_program;
    for (const Trace::Call& first : trace.callsIn(nullptr, 1)) {
        text.replace("%function%", first.function.c_str()).replace("%start%", Words::text(trace.at(0).position));
        for (const Trace::Variable& argument : first.arguments)
            text.replace(QString::fromStdString('%' + argument.name + '%'), argument.value.c_str());
    }
    return text;
}

} // namespace hanoi
