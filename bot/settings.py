"""Settings, from the environment or from `.env` in the current folder."""

import re
from collections.abc import Mapping
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import platformdirs
from pydantic import AfterValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from core.ports import SetupError

_NO_SECRET = SecretStr("")


def _address(*schemes: str) -> AfterValidator:
    def check(value: str) -> str:
        try:
            parts = urlsplit(value)
            valid = parts.scheme in schemes and parts.hostname and parts.port != 0
        except ValueError:  # Its words may quote a password.
            raise ValueError("has a malformed host or port") from None
        if value and not valid:
            raise ValueError(f"must be an address that starts with {' or '.join(f'{each}://' for each in schemes)}")
        return value.rstrip("/")

    return AfterValidator(check)


Url = Annotated[str, _address("http", "https")]
Proxy = Annotated[str, _address("http", "https", "socks5", "socks5h")]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CUECARD_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    data: Path = Field(default_factory=lambda: platformdirs.user_data_path("cuecard"))
    tz: str = ""
    allow: str = ""
    log_level: str = Field(default="INFO", pattern="(?i)^(debug|info|warning|error)$")

    telegram_bot_token: SecretStr = Field(default=_NO_SECRET, validation_alias="TELEGRAM_BOT_TOKEN")
    telegram_webhook_secret: SecretStr = Field(default=_NO_SECRET, validation_alias="TELEGRAM_WEBHOOK_SECRET")
    telegram_url: Url = ""
    telegram_proxy: Proxy = ""

    slack_bot_token: SecretStr = Field(default=_NO_SECRET, validation_alias="SLACK_BOT_TOKEN")
    slack_app_token: SecretStr = Field(default=_NO_SECRET, validation_alias="SLACK_APP_TOKEN")
    slack_signing_secret: SecretStr = Field(default=_NO_SECRET, validation_alias="SLACK_SIGNING_SECRET")
    slack_url: Url = ""
    slack_proxy: Annotated[str, _address("http", "https")] = ""

    model: str = ""
    openai_base_url: Url = Field(default="", validation_alias="OPENAI_BASE_URL")
    openai_api_key: SecretStr = Field(default=_NO_SECRET, validation_alias="OPENAI_API_KEY")
    model_proxy: Proxy = ""
    model_timeout: float | None = Field(default=None, gt=0)
    model_max_tokens: int = Field(default=8192, ge=1)
    fallback_model: str = ""
    fallback_base_url: Url = ""
    fallback_api_key: SecretStr = _NO_SECRET
    max_model_calls: int = Field(default=30, ge=1)
    task_steps: int = Field(default=15, ge=1)
    task_tokens: int = Field(default=200_000, ge=1)
    task_minutes: float = Field(default=15, gt=0)
    daily_steps: int = Field(default=200, ge=1)
    daily_tokens: int = Field(default=2_000_000, ge=1)
    daily_minutes: float = Field(default=120, gt=0)
    retention_days: int = Field(default=90, ge=0, le=36500)

    embedding_model: str = ""
    embedding_url: Url = ""
    embedding_key: SecretStr = _NO_SECRET
    embedding_mirror: Url = ""
    embedding_proxy: Proxy = ""
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("cuecard"))
    index_uri: str = ""
    weight_relevance: float = Field(default=0.6, gt=0, le=1)
    weight_recency: float = Field(default=0.2, ge=0, le=1)
    weight_importance: float = Field(default=0.2, ge=0, le=1)

    speech_model: str = ""
    speech_url: Url = ""
    speech_key: SecretStr = _NO_SECRET
    speech_proxy: Proxy = ""
    fetch_allow: str = ""
    fetch_proxy: Annotated[str, _address("http", "https")] = ""
    search_service: Literal["", "searxng", "brave", "tavily", "duckduckgo", "off"] = ""
    search_url: Url = ""
    search_key: SecretStr = _NO_SECRET
    search_proxy: Proxy = ""
    weather: Literal["on", "off"] = "on"
    weather_url: Url = ""
    geocoding_url: Url = ""
    weather_proxy: Proxy = ""
    ocr: Literal["on", "off"] = "on"

    google_url: Url = ""
    microsoft_url: Url = ""

    database_url: SecretStr = _NO_SECRET
    redis_url: SecretStr = _NO_SECRET
    http: str = ""
    public_url: Url = ""

    @field_validator("data", "cache")
    @classmethod
    def _absolute(cls, value: Path) -> Path:
        return value.expanduser().absolute()

    @field_validator("index_uri")
    @classmethod
    def _index_place(cls, value: str) -> str:
        if value in ("", "off") or value.startswith("s3://"):
            return value
        if "://" in value:
            raise ValueError("must be a folder, an address such as s3://bucket/path, or off")
        return str(Path(value).expanduser().absolute())

    @field_validator("http")
    @classmethod
    def _host_and_port(cls, value: str) -> str:
        host, _, port = value.rpartition(":")
        if value and not (re.fullmatch(r"[0-9]{1,5}", port) and int(port) < 2**16 and "/" not in host):
            raise ValueError("must be a port, or a host and a port such as 0.0.0.0:8080")
        return value and f"{host or '127.0.0.1'}:{port}"

    @field_validator("fetch_allow")
    @classmethod
    def _places(cls, value: str) -> str:
        places = [each for each in re.split(r"[\s,]+", value) if each]
        try:
            for each in places:
                if not re.fullmatch(r"(?i)(?=.*[a-z])[\w.-]+", each):
                    ip_network(each, strict=False)
        except ValueError:
            raise ValueError("must list host names, addresses or networks, such as wiki.lan,192.168.1.0/24") from None
        return ",".join(places)

    @field_validator("tz")
    @classmethod
    def _known_zone(cls, value: str) -> str:
        try:
            return ZoneInfo(value).key if value else ""
        except (KeyError, ValueError, OSError):
            raise ValueError("must be a time zone such as Europe/Berlin") from None

    @field_validator("allow")
    @classmethod
    def _accounts(cls, value: str) -> str:
        accounts = [each for each in re.split(r"[\s,]+", value) if each]
        if not all(re.fullmatch(r"telegram:\d+|slack:\w+", each) for each in accounts):
            raise ValueError("must list account ids, not names, such as telegram:42,slack:U123")
        return ",".join(accounts)

    @property
    def timezone(self) -> str:
        if self.tz:
            return self.tz
        import tzlocal

        try:
            return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
        except (KeyError, ValueError, OSError):
            return "UTC"

    @property
    def search_with(self) -> str:
        """The web search service. An address alone means SearXNG."""
        return self.search_service or ("searxng" if self.search_url else "off")

    def secrets(self) -> list[str]:
        values = [value.get_secret_value() for value in vars(self).values() if isinstance(value, SecretStr)]
        return [value for value in values if len(value) >= 6]


def variables() -> dict[str, str]:
    """Each environment variable, and the keyword that stands for it in `Settings(...)`."""
    keywords = [str(field.validation_alias or name) for name, field in Settings.model_fields.items()]
    return {each if each.isupper() else f"CUECARD_{each.upper()}": each for each in keywords}


def load_settings(trying: Mapping[str, str] | None = None) -> Settings:
    """`trying` holds variables that win over the environment and `.env`."""
    keywords: dict[str, Any] = {variables()[name]: value for name, value in (trying or {}).items()}
    try:
        return Settings(**keywords)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        variable = name if name.isupper() else f"CUECARD_{name.upper()}"
        raise SetupError(f"{variable}: {fault['msg'].removeprefix('Value error, ')}.") from None
    except (OSError, UnicodeError):
        raise SetupError("The .env file here cannot be read. It must be UTF-8 text that you may read.") from None
