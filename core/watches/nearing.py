"""An event drawing near."""

from datetime import timedelta

from core.schedule import entries, wording
from core.schedule.entries import CalendarChanged
from core.schedule.slots import DAY, midnight
from core.tools import Feature, Tx
from core.watches import telling
from core.watches.telling import News
from core.watches.watch import On, Watch, watches

feature = Feature()


@feature.job("watch_event")
def tell_of_near_events(tx: Tx, key: str) -> None:
    watch = tx.db.get(Watch, key)
    if watch is None:
        return
    now, lead = tx.runtime.clock.now(), timedelta(minutes=watch.minutes)
    ahead = [
        each
        for each in entries.between(tx, now, now + lead + DAY)
        if each.at.start >= now and watch.fits(each.at.title) and (watch.words or not each.at.all_day)
    ]
    near = [each for each in ahead if each.at.start <= now + lead]
    news = [
        News(tx.t("watches.near", left=tx.span(at.start - now), event=wording.line(tx, at, midnight(at.start))))
        for at in (each.at for each in near if each.id not in watch.state.get("told", ()))
    ]
    telling.fire(tx, watch, news)
    watch.state = {"told": [each.id for each in near]}
    tx.schedule(watch.job, key, min((each.at.start - lead for each in ahead[len(near) :]), default=now + DAY))


@feature.on(CalendarChanged)
def look_again(tx: Tx, event: CalendarChanged) -> None:
    for watch in watches(tx, On.EVENT):
        tx.schedule(watch.job, watch.id, tx.now)
