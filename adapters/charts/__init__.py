"""Bar and line charts as PNG."""

import asyncio

from core.material import Chart, Picture


class Drawings:
    async def draw(self, chart: Chart) -> Picture:
        return await asyncio.to_thread(self._draw, chart)

    def _draw(self, chart: Chart) -> Picture:
        from adapters.charts.draw import draw

        return draw(chart)
