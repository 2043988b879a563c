#include "app/desktop/file_dialog.h"

#include <QFileDialog>
#include <QWindow>

namespace hanoi {

void askForFile(const FileRequest& request, QWindow* window) {
    auto* dialog = new QFileDialog(nullptr, request.title, {}, request.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    if (request.suggestion.isEmpty()) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(request.suggestion).suffix());
        dialog->selectFile(request.suggestion);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, window, request.use);
    QObject::connect(dialog, &QDialog::finished, window, &QWindow::requestActivate);
    dialog->winId(); // Makes the handle that the next line needs.
    dialog->windowHandle()->setTransientParent(window);
    dialog->show();
}

} // namespace hanoi
