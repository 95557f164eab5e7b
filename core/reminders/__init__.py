"""x"""

from core.tools import Feature

feature = Feature()
