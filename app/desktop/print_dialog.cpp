#include "app/desktop/print_dialog.h"

#include "app/desktop/file_dialog.h"

#include <QCoreApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace hanoi {

void askToPrint(const Booklet& booklet, Desk& desk, QWindow* window) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(booklet.title);
    printer->setPageSize(QPageSize(booklet.size, QPageSize::Point));
    // The pages have margins of their own.
    printer->setFullPage(true);
    auto* dialog = new QPrintDialog(printer.get());
    dialog->setMinMax(1, booklet.pages);
    // The connection keeps the printer for as long as the dialog needs it.
    QObject::connect(dialog, &QDialog::accepted, &desk, [booklet, printer, &desk] {
        if (print(booklet, *printer))
            desk.notice()->show(
                {MessageLine::Success, QCoreApplication::translate("Printing", "Sent to the printer.")});
        else
            desk.complain(QCoreApplication::translate("Printing", "Nothing was printed. Try saving a PDF instead."));
    });
    showOver(window, dialog);
}

} // namespace hanoi
