#pragma once

#include "actions/Addition.h"

#include <QDialog>

namespace ringside {

/// What became of each bot that was added, with the findings of those that were rejected.
class AdditionsDialog : public QDialog {
    Q_OBJECT
public:
    AdditionsDialog(const std::vector<Addition>& additions, bool leavesMatches, QWidget* parent);
};

} // namespace ringside
