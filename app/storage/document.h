#pragma once

#include "app/storage/file_error.h"
#include "core/game.h"

#include <QJsonObject>

namespace hanoi::storage {

inline constexpr qint64 maxDocumentBytes = qint64{64} << 20;

/// Far more than any game takes, and far from overflow.
inline constexpr Milliseconds maxTime{std::int64_t{1} << 53};

/// What our JSON files share: a format's name, its version, and limits. Errors give the cause but no file name.
struct DocumentFormat {
    Q_DECLARE_TR_FUNCTIONS(DocumentFormat)

public:
    QLatin1String name;
    int version = 1; ///< The newest that can be read, and the one that is written unless the fields name another.

    [[nodiscard]] QByteArray encode(QJsonObject fields) const;
    [[nodiscard]] QJsonObject decode(const QByteArray& bytes) const;

    /// Whether the bytes claim to be in this format, whole or not.
    [[nodiscard]] bool recognises(const QByteArray& bytes) const;

    /// Never writes a file too large to be read back. Its errors name the file.
    void write(const QString& path, const QJsonObject& fields) const;
};

/// The oldest version that can hold a puzzle, of any format that holds puzzles: 1 for the classic rules, else 2.
int versionFor(const Rules& rules);

/// For a field that is missing or has a value that it can't have.
FileError badField(const QString& name);

Puzzle puzzleFrom(const QString& text);

/// Counts and times are decimal strings, since they can pass 2^53.
QString toJson(const Count& count);
QString toJson(Milliseconds time);
Count countField(const QJsonObject& fields, const QString& name);
Milliseconds timeField(const QJsonObject& fields, const QString& name);

} // namespace hanoi::storage
