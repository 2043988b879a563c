#include "app/storage/files.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QSaveFile>

namespace hanoi::storage {
namespace {

class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

QString causeOf(const QFileDevice& file) {
    //: %1 is the system's own message, such as "Permission denied".
    return Files::tr("The system says: %1.").arg(file.errorString());
}

} // namespace

bool claim(QLockFile& lock, std::chrono::milliseconds patience) {
    if (lock.isLocked() || lock.tryLock(patience) || lock.error() != QLockFile::LockFailedError)
        return true;
    // Qt can't tell from a lock's text whether a window on another computer still runs. The system can: it refuses
    // this removal for as long as the lock's owner has the file open.
    return lock.removeStaleLockFile() && lock.tryLock();
}

QByteArray readFile(const QString& path, qint64 maxBytes) {
    // Opening a pipe would wait for ever, and a device has no end.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw FileError::reading(path, Files::tr("It is not an ordinary file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError::reading(path, causeOf(file));
    if (file.size() > maxBytes)
        throw FileError::reading(path,
                                 Files::tr("It is larger than %1.").arg(QLocale().formattedDataSize(maxBytes, 0)));
    QByteArray bytes = file.read(file.size());
    if (file.error() != QFileDevice::NoError)
        throw FileError::reading(path, causeOf(file));
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Unbuffered, because commit() overlooks a failure to flush, and would leave an empty file (QTBUG-132332).
    bool good = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // The write that fills a disk is only short; it is the next one that tells why.
    while (good && file.pos() < bytes.size())
        good = file.write(bytes.constData() + file.pos(), bytes.size() - file.pos()) > 0;
    if (!good || !file.commit())
        throw FileError::writing(path, causeOf(file));
}

void makeFolderFor(const QString& path) {
    if (!QDir().mkpath(QFileInfo(path).path()))
        throw FileError::writing(path, Files::tr("Its folder can't be made."));
}

FileError setAside(const QString& path, const FileError& damage) {
    const QString stem = path + QDateTime::currentDateTimeUtc().toString("'.aside-'yyyyMMdd");
    QString aside = stem;
    for (int copy = 2; QFile::exists(aside); ++copy)
        aside = stem + '-' + QString::number(copy);
    if (!QFile::rename(path, aside))
        throw FileError::reading(path, damage.message());
    //: %1 is a sentence that says what is wrong with a file.
    const QString cause = Files::tr("%1 It was set aside as \"%2\".");
    return FileError::reading(path, cause.arg(damage.message(), QFileInfo(aside).fileName()));
}

} // namespace hanoi::storage
