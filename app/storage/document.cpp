#include "app/storage/document.h"

#include "app/storage/files.h"
#include "core/notation.h"

#include <QJsonDocument>
#include <QLocale>
#include <QStringDecoder>

namespace hanoi::storage {
namespace {

/// An editor on Windows may have added a byte-order mark, or saved as UTF-16.
QByteArray asUtf8(const QByteArray& bytes) {
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes, u'{');
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

void checkSize(const QByteArray& bytes) {
    if (bytes.size() > maxDocumentBytes)
        throw FileError(
            DocumentFormat::tr("It is larger than %1.").arg(QLocale().formattedDataSize(maxDocumentBytes, 0)));
}

} // namespace

QByteArray DocumentFormat::encode(QJsonObject fields) const {
    fields.insert("format", name);
    if (!fields.contains("version"))
        fields.insert("version", version);
    QByteArray bytes = QJsonDocument(fields).toJson();
    checkSize(bytes);
    return bytes;
}

QJsonObject DocumentFormat::decode(const QByteArray& bytes) const {
    checkSize(bytes);
    if (bytes.isEmpty())
        throw FileError(tr("It is empty."));
    QJsonParseError error;
    const QJsonObject fields = QJsonDocument::fromJson(asUtf8(bytes), &error).object();
    if (error.error == QJsonParseError::DeepNesting)
        throw FileError(tr("It is nested too deeply."));
    if (error.error != QJsonParseError::NoError && recognises(bytes))
        throw FileError(tr("It is cut short or damaged."));
    if (fields["format"] != name)
        throw FileError(tr("It is another kind of file, or it is damaged."));
    if (fields["version"].toDouble() > version)
        throw FileError(tr("It was saved by a newer version of Hanoi."));
    if (fields["version"].toInt() < 1)
        throw badField("version");
    return fields;
}

bool DocumentFormat::recognises(const QByteArray& bytes) const {
    return asUtf8(bytes).contains('"' + QByteArray(name.data(), name.size()) + '"');
}

void DocumentFormat::write(const QString& path, const QJsonObject& fields) const {
    QByteArray bytes;
    try {
        bytes = encode(fields);
    } catch (const FileError& error) {
        throw FileError::writing(path, error.message());
    }
    writeFile(path, bytes);
}

int versionFor(const Rules& rules) {
    return rules.isClassic() ? 1 : 2;
}

FileError badField(const QString& name) {
    return FileError(DocumentFormat::tr("Its field \"%1\" is missing or wrong.").arg(name));
}

Puzzle puzzleFrom(const QString& text) {
    const Parsed<Puzzle> parsed = parsePuzzle(text.toStdString());
    if (const auto* puzzle = std::get_if<Puzzle>(&parsed))
        return *puzzle;
    throw FileError(DocumentFormat::tr("It lacks a valid puzzle, such as \"ACC to CAA\"."));
}

QString toJson(const Count& count) {
    return QString::fromStdString(decimal(count));
}

QString toJson(Milliseconds time) {
    return QString::number(time.count());
}

Count countField(const QJsonObject& fields, const QString& name) {
    if (const std::optional<Count> count = parseCount(fields[name].toString().toStdString()))
        return *count;
    throw badField(name);
}

Milliseconds timeField(const QJsonObject& fields, const QString& name) {
    const Count time = countField(fields, name);
    if (time > maxTime.count())
        throw badField(name);
    return Milliseconds{static_cast<Milliseconds::rep>(time)};
}

} // namespace hanoi::storage
