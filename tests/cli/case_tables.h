#pragma once

#include "tests/cli/list_samples.h"

#include <QFile>
#include <QTest>

namespace hanoi::samples {

/// The rows of a file of cases beside this one, with tabs between the cells and \n and \t within them.
inline QList<QStringList> cases(const QString& name) {
    QFile file(QStringLiteral(HANOI_SOURCE_DIR "/tests/cli/") + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("%s is missing", qPrintable(name));
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1))
        rows << line.split(u'\t')
                    .replaceInStrings("\\n", "\n")
                    .replaceInStrings("\\t", "\t")
                    .replaceInStrings("\\s", " ");
    return rows;
}

/// The moves with a wording's separator, heading and closing.
inline QByteArray textOf(const QStringList& wording, const QStringList& moves) {
    return (wording.value(3) + moves.join(wording.value(2, "\n")) + wording.value(4)).toUtf8();
}

inline void addCase(const QStringList& cells) {
    QTest::newRow(qPrintable(QDebug::toString(cells))) << cells;
}

/// Adds each wording, or each wanted one, once for each of its namings.
inline void addWordings(bool (*isWanted)(const QStringList&) = nullptr) {
    QTest::addColumn<QStringList>("cells");
    for (const QStringList& row : cases("wordings.tsv")) {
        if (isWanted != nullptr && !isWanted(row))
            continue;
        for (const QString& rods : row[0].split(u' '))
            addCase(QStringList{rods} + row.mid(1));
    }
}

} // namespace hanoi::samples
