#include "app/ui/assets/ClipSteps.h"

#include "app/base/Tr.h"
#include "app/ui/assets/Thumbnails.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/edit/ClipEdits.h"
#include <QHeaderView>

namespace standee {
namespace {

constexpr int stepSide = 36, previewSide = 112;

class StepCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        // The next frame goes into the first empty cell of its row.
        const auto isFilled = [](const QModelIndex& cell) { return cell.data(Qt::DecorationRole).isValid(); };
        if (!isFilled(index) && (index.column() == 0 || isFilled(index.siblingAtColumn(index.column() - 1))))
            icon("add").paint(painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, {16, 16}, option.rect),
                              Qt::AlignCenter, QIcon::Disabled);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, {stepSide, stepSide}, option.rect));
    }
};

} // namespace

QString directionName(size_t direction, size_t count) {
    const QStringList eighths{
        Tr::tr("Front"), Tr::tr("Front, facing left"), Tr::tr("Facing left"),  Tr::tr("Back, facing left"),
        Tr::tr("Back"),  Tr::tr("Back, facing right"), Tr::tr("Facing right"), Tr::tr("Front, facing right")};
    if (count == 1)
        return Tr::tr("From all sides");
    if (direction * 8 % count == 0)
        return eighths[static_cast<qsizetype>(direction * 8 / count)];
    return Tr::tr("From %L1°").arg(360. * static_cast<double>(direction) / static_cast<double>(count), 0, 'g', 4);
}

StepTable::StepTable(const AssetLibrary& library, std::string asset) : m_library(library), m_asset(std::move(asset)) {
    setObjectName("clip-steps");
    setItemDelegate(new StepCell(this));
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setStyleSheet("QTableCornerButton::section { background: transparent; border: none; }");
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultSectionSize(std::max(stepSide, fontMetrics().horizontalAdvance("0000 ms")) + 8);
    verticalHeader()->setDefaultSectionSize(stepSide + 4);
}

void StepTable::display(const Clip* clip) {
    const QSignalBlocker blocker(this);
    const int row = currentRow();
    const size_t steps = clip ? stepCount(*clip) : 0, directions = clip ? clip->directions.size() : 0;
    setRowCount(static_cast<int>(directions));
    setColumnCount(clip ? static_cast<int>(steps) + 1 : 0);
    QStringList durations, names;
    for (size_t step = 0; step < steps; ++step)
        durations.append(Tr::tr("%L1 ms").arg(durationOf(*clip, step)));
    setHorizontalHeaderLabels(durations << QString());
    const Sheet& sheet = m_library.sheet(m_asset);
    for (size_t direction = 0; direction < directions; ++direction) {
        names.append(directionName(direction, directions));
        for (size_t step = 0; step <= steps; ++step) {
            auto* cell = new QTableWidgetItem;
            if (step < clip->directions[direction].size()) {
                const std::string& frame = clip->directions[direction][step];
                const Picture& picture = sheet.pictures()[sheet.pictureIndex(frame)];
                if (!m_icons.contains(picture.serial()))
                    m_icons[picture.serial()] = asIcon(thumbnailOf(picture, sheet.filter(), 2 * stepSide));
                cell->setIcon(m_icons[picture.serial()]);
                cell->setToolTip(plainTooltip(toQt(frame)));
            }
            setItem(static_cast<int>(direction), static_cast<int>(step), cell);
        }
    }
    setVerticalHeaderLabels(names);
    if (row < 0 || row >= rowCount())
        setCurrentCell(0, columnCount() - 1);
}

std::vector<std::pair<size_t, size_t>> StepTable::selectedSteps() const {
    std::vector<std::pair<size_t, size_t>> steps;
    for (const QTableWidgetItem* cell : selectedItems())
        if (!cell->icon().isNull())
            steps.emplace_back(cell->row(), cell->column());
    std::ranges::sort(steps, std::greater());
    return steps;
}

ClipPreview::ClipPreview(const AssetLibrary& library, std::string asset)
    : m_library(library), m_asset(std::move(asset)) {
    setObjectName("clip-preview");
    setToolTip(Tr::tr("Plays the direction that is selected"));
    setProperty("card", true);
    setAlignment(Qt::AlignCenter);
    setMinimumSize(previewSide + 12, previewSide + 12);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &ClipPreview::advance);
}

void ClipPreview::display(const Clip* clip, size_t direction) {
    m_clip = clip && direction < clip->directions.size()
                 ? Clip{.directions = {clip->directions[direction]}, .durations = clip->durations, .loop = clip->loop}
                 : Clip();
    m_step = 0;
    advance();
}

void ClipPreview::advance() {
    if (stepCount(m_clip) == 0) {
        m_timer.stop();
        clear();
        return;
    }
    const Sheet& sheet = m_library.sheet(m_asset);
    QPixmap shown = thumbnailOf(sheet.pictures()[sheet.pictureIndex(m_clip.directions.front()[m_step])], sheet.filter(),
                                qRound(previewSide * devicePixelRatio()));
    shown.setDevicePixelRatio(devicePixelRatio());
    setPixmap(shown);
    const double duration = std::clamp(durationOf(m_clip, m_step), 10., 60'000.);
    m_step = (m_step + 1) % stepCount(m_clip);
    m_timer.start(qRound(duration) + (m_step == 0 && !m_clip.loop ? 1000 : 0));
}

} // namespace standee
