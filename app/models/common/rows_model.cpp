#include "common/rows_model.h"

namespace hanoi {

RowsModel::RowsModel(const QByteArrayList& roles, QObject* parent) : QAbstractListModel(parent) {
    for (int role = 0; role < roles.size(); ++role)
        m_roles[Qt::UserRole + role] = roles[role];
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    // A view may still ask for a row that is on its way out.
    return index.isValid() && index.row() < available() ? row(index.row()).value(role - Qt::UserRole) : QVariant{};
}

void RowsModel::refresh() {
    const int rows = available();
    const int kept = std::min(rows, m_rows);
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    } else if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (kept > 0)
        emit dataChanged(index(0), index(kept - 1));
}

} // namespace hanoi
