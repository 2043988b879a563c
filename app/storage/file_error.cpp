#include "app/storage/file_error.h"

#include <QDir>

namespace hanoi::storage {

FileError FileError::reading(const QString& path, const QString& cause) {
    //: %2 is a sentence that gives the cause.
    return FileError(tr("Can't open \"%1\". %2").arg(QDir::toNativeSeparators(path), cause));
}

FileError FileError::writing(const QString& path, const QString& cause) {
    //: %2 is a sentence that gives the cause.
    return FileError(tr("Can't save \"%1\". %2").arg(QDir::toNativeSeparators(path), cause));
}

} // namespace hanoi::storage
