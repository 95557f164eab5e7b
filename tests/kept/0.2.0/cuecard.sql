BEGIN TRANSACTION;
CREATE TABLE account (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	user VARCHAR NOT NULL, 
	chat VARCHAR NOT NULL, 
	command_prefix VARCHAR NOT NULL, 
	listed BOOLEAN NOT NULL, 
	listed_as VARCHAR NOT NULL, 
	blocked BOOLEAN NOT NULL, 
	CONSTRAINT pk_account PRIMARY KEY (id), 
	CONSTRAINT uq_account_channel_user UNIQUE (channel, user), 
	CONSTRAINT fk_account_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "account" VALUES('1e5288aa5123406d','5399e8b2fb5fd718','local','ann','ann','/',0,'',0);
INSERT INTO "account" VALUES('c0d3247df3a1b4d1','979cdba27f11f70e','local','bob','bob','/',0,'',0);
CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE approval (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	call_id VARCHAR NOT NULL, 
	tool VARCHAR NOT NULL, 
	args JSON NOT NULL, 
	marked BOOLEAN NOT NULL, 
	card_id INTEGER, 
	expires_at DATETIME NOT NULL, 
	verdict VARCHAR NOT NULL, 
	decided_by INTEGER, 
	CONSTRAINT pk_approval PRIMARY KEY (id), 
	CONSTRAINT fk_approval_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_approval_card_id FOREIGN KEY(card_id) REFERENCES message (id) ON DELETE SET NULL, 
	CONSTRAINT fk_approval_decided_by FOREIGN KEY(decided_by) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "approval" VALUES('ec20774c6c60d639','5399e8b2fb5fd718','m33','save_draft','{"id": "a0d4844979672964", "version": 1, "account": false, "changes": false}',1,34,'2027-03-11 02:18:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('9a9b336d1a43b7b0','5399e8b2fb5fd718','m70','erase_memories','{"ids": ["139b1092dd51632f"], "messages": [19, 20, 70]}',0,71,'2027-03-12 15:30:00.000000','waiting',NULL);
CREATE TABLE calendar_entry (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	calendar VARCHAR NOT NULL, 
	uid VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	ics VARCHAR NOT NULL, 
	first DATETIME NOT NULL, 
	last DATETIME, 
	version INTEGER NOT NULL, 
	href VARCHAR NOT NULL, 
	etag VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	invited_from VARCHAR NOT NULL, 
	CONSTRAINT pk_calendar_entry PRIMARY KEY (id), 
	CONSTRAINT fk_calendar_entry_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "calendar_entry" VALUES('05e786dafaec36e0','5399e8b2fb5fd718','','250f5ced338772c736a60ba15530f84b@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270310T021800Z
UID:250f5ced338772c736a60ba15530f84b@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
CREATE TABLE clockmark (
	name VARCHAR NOT NULL, 
	seen FLOAT NOT NULL, 
	doubted_until FLOAT NOT NULL, 
	CONSTRAINT pk_clockmark PRIMARY KEY (name)
);
INSERT INTO "clockmark" VALUES('clock',1804779000.0,0.0);
CREATE TABLE connection (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	settings JSON NOT NULL, 
	state JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	reached_at DATETIME, 
	failures INTEGER NOT NULL, 
	CONSTRAINT pk_connection PRIMARY KEY (id), 
	CONSTRAINT fk_connection_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE digest (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	title VARCHAR NOT NULL, 
	items JSON NOT NULL, 
	settled JSON NOT NULL, 
	CONSTRAINT pk_digest PRIMARY KEY (id), 
	CONSTRAINT fk_digest_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "digest" VALUES('3c1f8bd27c946fee','979cdba27f11f70e','2027-03-11 00:00:00.000000','3月11日 周四','[{"section": "attention.today", "ref": "reminder:23677c08d0d11cc5", "text": "15:00 给银行打电话", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "23677c08d0d11cc5"}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "23677c08d0d11cc5", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": true, "starts": null, "stale": false, "drop": null}, {"section": "attention.undated", "ref": "reminder:a2341e31cfd2956b", "text": "给绿萝浇水", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "a2341e31cfd2956b", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "a2341e31cfd2956b", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}]','{}');
INSERT INTO "digest" VALUES('f7fdabce36155d0b','5399e8b2fb5fd718','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "reminder:265abe2274f1b940", "text": "09:00 water the fern", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "265abe2274f1b940"}, "intent": null}, "tomorrow": null, "choices": [], "marked": false, "upcoming": true, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:8e4639bf37a00079", "text": "17:00 The budget is due on Monday.", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "8e4639bf37a00079"}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "8e4639bf37a00079", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": true, "upcoming": true, "starts": null, "stale": false, "drop": null}, {"section": "attention.overdue", "ref": "reminder:fb89cc9d25a58479", "text": "call the bank · Wed, Mar 10 at 15:00", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "fb89cc9d25a58479"}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "fb89cc9d25a58479", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.undated", "ref": "reminder:0b18b22527d4e9a8", "text": "sort the photos", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "0b18b22527d4e9a8", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "0b18b22527d4e9a8", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}]','{}');
CREATE TABLE discussion (
	person_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	since BIGINT NOT NULL, 
	through BIGINT NOT NULL, 
	summary VARCHAR NOT NULL, 
	summarised_at DATETIME, 
	marked BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	CONSTRAINT pk_discussion PRIMARY KEY (person_id, project), 
	CONSTRAINT fk_discussion_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE draft (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	step VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	call_id VARCHAR NOT NULL, 
	continues VARCHAR NOT NULL, 
	work JSON NOT NULL, 
	origin_id INTEGER, 
	updated_at DATETIME NOT NULL, 
	turn INTEGER NOT NULL, 
	CONSTRAINT pk_draft PRIMARY KEY (id), 
	CONSTRAINT fk_draft_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_draft_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "draft" VALUES('a0d4844979672964','5399e8b2fb5fd718','irises','Garden','ready',1,'m33','','{"spare": []}',33,'2027-03-10 02:18:00.000000',1);
CREATE TABLE draft_version (
	draft_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	body JSON NOT NULL, 
	CONSTRAINT pk_draft_version PRIMARY KEY (draft_id, number), 
	CONSTRAINT fk_draft_version_draft_id FOREIGN KEY(draft_id) REFERENCES draft (id) ON DELETE CASCADE, 
	CONSTRAINT fk_draft_version_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "draft_version" VALUES('a0d4844979672964',1,'5399e8b2fb5fd718','{"own": [], "own_first": 0, "request": "", "wishes": [], "citations": [{"quote": "The north bed floods in spring, so plant irises there.", "source": "source:6ed99bec6656ac8b", "version": 1, "start": 0, "passage": [0, 54], "kind": "note", "title": "The north bed floods in spring, so plant irises there.", "at": "2027-03-10T02:18:00Z", "place": "", "speaker": ""}], "points": [], "doubts": [], "questions": [], "lookups": [], "first_question": null, "uncovered": [], "wordless": [], "dropped": [], "opening": null, "roles": {}, "loose": false, "analysed": null, "unchecked": false, "in_parts": false}');
CREATE TABLE folder_file (
	person_id VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	stamp VARCHAR NOT NULL, 
	CONSTRAINT pk_folder_file PRIMARY KEY (person_id, path), 
	CONSTRAINT fk_folder_file_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE folder_grant (
	person_id VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	CONSTRAINT pk_folder_grant PRIMARY KEY (person_id, path), 
	CONSTRAINT fk_folder_grant_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE handover (
	id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	share_key VARCHAR NOT NULL, 
	sender VARCHAR NOT NULL, 
	receiver VARCHAR NOT NULL, 
	body JSON NOT NULL, 
	CONSTRAINT pk_handover PRIMARY KEY (id), 
	CONSTRAINT fk_handover_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE inbox (
	message_id INTEGER NOT NULL, 
	lane VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	steps JSON NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	CONSTRAINT pk_inbox PRIMARY KEY (message_id), 
	CONSTRAINT fk_inbox_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE
);
CREATE TABLE invitation (
	code VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	links BOOLEAN NOT NULL, 
	expires_at DATETIME NOT NULL, 
	used_by VARCHAR NOT NULL, 
	CONSTRAINT pk_invitation PRIMARY KEY (code), 
	CONSTRAINT fk_invitation_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "invitation" VALUES('UA8JVHXR','5399e8b2fb5fd718','1e5288aa5123406d',1,'2027-03-10 02:28:00.000000','');
CREATE TABLE job (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	due DATETIME NOT NULL, 
	failures INTEGER NOT NULL, 
	CONSTRAINT uq_job_person_id_kind_key UNIQUE (person_id, kind, "key"), 
	CONSTRAINT fk_job_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "job" VALUES(4,'5399e8b2fb5fd718','reminder','ce208d73a22c9e1b','2027-04-02 02:00:00.000000',0);
INSERT INTO "job" VALUES(5,'5399e8b2fb5fd718','reminder','232a0e470aee1c65','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(7,'5399e8b2fb5fd718','reminder.again','0b18b22527d4e9a8','2027-03-17 02:18:00.000000',0);
INSERT INTO "job" VALUES(8,'5399e8b2fb5fd718','offer_review','','2027-04-09 02:18:00.000000',0);
INSERT INTO "job" VALUES(14,'5399e8b2fb5fd718','routine','24eefd2293c8cb7b','2027-03-12 08:00:00.000000',0);
INSERT INTO "job" VALUES(16,'979cdba27f11f70e','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(17,'979cdba27f11f70e','reminder','42641e0dd84e929a','2027-03-15 00:00:00.000000',0);
INSERT INTO "job" VALUES(18,'979cdba27f11f70e','offer_review','','2027-04-09 02:18:00.000000',0);
INSERT INTO "job" VALUES(20,'979cdba27f11f70e','reminder.again','a2341e31cfd2956b','2027-03-17 02:18:00.000000',0);
INSERT INTO "job" VALUES(24,'5399e8b2fb5fd718','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(25,'5399e8b2fb5fd718','reminder','265abe2274f1b940','2027-03-12 01:00:00.000000',0);
INSERT INTO "job" VALUES(26,'5399e8b2fb5fd718','watch_event','01bcfdfd189b54b7','2027-03-12 02:18:00.000000',0);
INSERT INTO "job" VALUES(27,'979cdba27f11f70e','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(28,'5399e8b2fb5fd718','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(29,'5399e8b2fb5fd718','expire_messages','','2027-06-08 02:18:00.000000',0);
CREATE TABLE learnedintent (
	id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	intent VARCHAR NOT NULL, 
	undone VARCHAR NOT NULL, 
	features JSON NOT NULL, 
	origin_id INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_learnedintent PRIMARY KEY (id), 
	CONSTRAINT fk_learnedintent_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_learnedintent_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
CREATE TABLE lease (
	name VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	until FLOAT NOT NULL, 
	CONSTRAINT pk_lease PRIMARY KEY (name)
);
CREATE TABLE listitem (
	id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	list_name VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	done BOOLEAN NOT NULL, 
	done_at DATETIME, 
	marked BOOLEAN NOT NULL, 
	author VARCHAR DEFAULT '' NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_listitem PRIMARY KEY (id), 
	CONSTRAINT fk_listitem_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_listitem_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "listitem" VALUES(1,'5399e8b2fb5fd718','todo','buy stamps',0,NULL,0,'',15,'2027-03-10 02:18:00.000000');
INSERT INTO "listitem" VALUES(2,'5399e8b2fb5fd718','shopping','milk',0,NULL,0,'',17,'2027-03-10 02:18:00.000000');
CREATE TABLE mail_handover (
	person_id VARCHAR NOT NULL, 
	message_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	accepted BOOLEAN NOT NULL, 
	CONSTRAINT pk_mail_handover PRIMARY KEY (person_id, message_id), 
	CONSTRAINT fk_mail_handover_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE memory (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	type VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	importance FLOAT NOT NULL, 
	created_at DATETIME NOT NULL, 
	position INTEGER NOT NULL, 
	accessed_at DATETIME, 
	access_count INTEGER NOT NULL, 
	origin_id INTEGER, 
	subject VARCHAR NOT NULL, 
	attribute VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	condition VARCHAR NOT NULL, 
	slot VARCHAR NOT NULL, 
	standing BOOLEAN NOT NULL, 
	was VARCHAR NOT NULL, 
	superseded_by VARCHAR NOT NULL, 
	ended_at DATETIME, 
	doubt VARCHAR NOT NULL, 
	rival_id VARCHAR NOT NULL, 
	unannounced BOOLEAN NOT NULL, 
	reviewed_at DATETIME, 
	author VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	outside BOOLEAN NOT NULL, 
	CONSTRAINT pk_memory PRIMARY KEY (id), 
	CONSTRAINT fk_memory_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memory_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "memory" VALUES('139b1092dd51632f','5399e8b2fb5fd718','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-10 02:18:00.000000',1,NULL,0,19,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('a99372693bc40845','5399e8b2fb5fd718','I live in Leeds','974796b73663c0798dce251ad36e75b1','fact','superseded','',0.7,'2027-03-10 02:18:00.000000',2,NULL,0,21,'@me','home','Leeds','','b6ed00275b7edef37b7f8d5109d839b0',1,'','6614f7cc43442b7c','2027-03-10 02:18:00.000000','','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('6614f7cc43442b7c','5399e8b2fb5fd718','I live in York','6e611f612076da7aeb709729fe780fbe','fact','active','',0.7,'2027-03-10 02:18:00.000000',3,NULL,0,23,'@me','home','York','','b6ed00275b7edef37b7f8d5109d839b0',1,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('455c5b6b5d853fbd','5399e8b2fb5fd718','Priya''s email is priya@example.com','606f83ce705bed86a64f9fd019a34e06','fact','active','',0.7,'2027-03-10 02:18:00.000000',4,NULL,0,25,'Priya','email','priya@example.com','','a63011045bace4d269d82474ae23e5b7',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('4c85325417ff7c07','5399e8b2fb5fd718','the roses need pruning in March','3ead2fc95e3b0b906666402d47430f1d','fact','active','Garden',0.5,'2027-03-10 02:18:00.000000',5,NULL,0,29,'','','','','',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('09b74b3aa2c481a6','979cdba27f11f70e','女儿对花生过敏','dc4d902602f87e12f3a92eaa4425588f','fact','active','',0.9,'2027-03-10 02:18:00.000000',1,NULL,0,51,'','','','','',0,'','',NULL,'','',0,NULL,'','',0);
CREATE TABLE mention (
	message_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	ref VARCHAR NOT NULL, 
	number INTEGER, 
	CONSTRAINT pk_mention PRIMARY KEY (message_id, position), 
	CONSTRAINT fk_mention_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE
);
INSERT INTO "mention" VALUES(6,0,'reminder:fb89cc9d25a58479',NULL);
INSERT INTO "mention" VALUES(8,0,'reminder:265abe2274f1b940',NULL);
INSERT INTO "mention" VALUES(10,0,'reminder:ce208d73a22c9e1b',NULL);
INSERT INTO "mention" VALUES(12,0,'reminder:232a0e470aee1c65',NULL);
INSERT INTO "mention" VALUES(14,0,'reminder:0b18b22527d4e9a8',NULL);
INSERT INTO "mention" VALUES(16,0,'item:1',NULL);
INSERT INTO "mention" VALUES(18,0,'item:2',NULL);
INSERT INTO "mention" VALUES(20,0,'memory:139b1092dd51632f',NULL);
INSERT INTO "mention" VALUES(22,0,'memory:a99372693bc40845',NULL);
INSERT INTO "mention" VALUES(24,0,'memory:6614f7cc43442b7c',NULL);
INSERT INTO "mention" VALUES(26,0,'memory:455c5b6b5d853fbd',NULL);
INSERT INTO "mention" VALUES(30,0,'memory:4c85325417ff7c07',NULL);
INSERT INTO "mention" VALUES(32,0,'source:6ed99bec6656ac8b',NULL);
INSERT INTO "mention" VALUES(34,0,'source:6ed99bec6656ac8b',1);
INSERT INTO "mention" VALUES(34,1,'draft:a0d4844979672964',2);
INSERT INTO "mention" VALUES(38,0,'event:05e786dafaec36e0-1804824000',NULL);
INSERT INTO "mention" VALUES(40,0,'watch:01bcfdfd189b54b7',NULL);
INSERT INTO "mention" VALUES(44,0,'routine:24eefd2293c8cb7b',NULL);
INSERT INTO "mention" VALUES(48,0,'reminder:23677c08d0d11cc5',NULL);
INSERT INTO "mention" VALUES(50,0,'reminder:42641e0dd84e929a',NULL);
INSERT INTO "mention" VALUES(52,0,'memory:09b74b3aa2c481a6',NULL);
INSERT INTO "mention" VALUES(54,0,'reminder:a2341e31cfd2956b',NULL);
INSERT INTO "mention" VALUES(56,0,'source:8ea67dad4b540155',NULL);
INSERT INTO "mention" VALUES(58,0,'reminder:8e4639bf37a00079',NULL);
INSERT INTO "mention" VALUES(59,0,'reminder:fb89cc9d25a58479',NULL);
INSERT INTO "mention" VALUES(60,0,'reminder:23677c08d0d11cc5',1);
INSERT INTO "mention" VALUES(60,1,'reminder:a2341e31cfd2956b',2);
INSERT INTO "mention" VALUES(61,0,'reminder:265abe2274f1b940',1);
INSERT INTO "mention" VALUES(61,1,'reminder:8e4639bf37a00079',2);
INSERT INTO "mention" VALUES(61,2,'reminder:fb89cc9d25a58479',3);
INSERT INTO "mention" VALUES(61,3,'reminder:0b18b22527d4e9a8',4);
INSERT INTO "mention" VALUES(62,0,'reminder:265abe2274f1b940',NULL);
INSERT INTO "mention" VALUES(63,0,'reminder:23677c08d0d11cc5',NULL);
INSERT INTO "mention" VALUES(64,0,'reminder:8e4639bf37a00079',NULL);
INSERT INTO "mention" VALUES(68,0,'task:8a4be892c45e24e1',NULL);
INSERT INTO "mention" VALUES(69,0,'task:8a4be892c45e24e1',NULL);
INSERT INTO "mention" VALUES(71,0,'memory:139b1092dd51632f',NULL);
INSERT INTO "mention" VALUES(71,1,'discussion:aside',NULL);
CREATE TABLE message (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	from_person BOOLEAN NOT NULL, 
	kind VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	project VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	"key" VARCHAR, 
	platform_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	edit_of INTEGER, 
	intent VARCHAR, 
	extra JSON NOT NULL, 
	CONSTRAINT fk_message_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_message_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE CASCADE, 
	CONSTRAINT uq_message_key UNIQUE ("key"), 
	CONSTRAINT fk_message_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL, 
	CONSTRAINT fk_message_edit_of FOREIGN KEY(edit_of) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "message" VALUES(1,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/timezone Asia/Shanghai','2027-03-10 02:18:00.000000','',0,'local:ann:947d5bffa9eaa501','947d5bffa9eaa501',NULL,NULL,'timezone','{"language": "en"}');
INSERT INTO "message" VALUES(2,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Your time zone is Asia/Shanghai. It''s Wed, Mar 10 at 10:18 there.
When should I keep quiet? Reminders for a set time still come.','2027-03-10 02:18:00.000000','',0,NULL,'7076b2f217ba897f',1,NULL,NULL,'{"choices": [[{"label": "22:00–08:00", "action": "quiet", "call": {"tool": "set_quiet_hours", "args": {"hours": "22:00-08:00"}, "intent": null}, "keep": false}, {"label": "23:00–07:00", "action": "quiet", "call": {"tool": "set_quiet_hours", "args": {"hours": "23:00-07:00"}, "intent": null}, "keep": false}], [{"label": "21:00–06:00", "action": "quiet", "call": {"tool": "set_quiet_hours", "args": {"hours": "21:00-06:00"}, "intent": null}, "keep": false}, {"label": "Never", "action": "quiet", "call": {"tool": "set_quiet_hours", "args": {"hours": "off"}, "intent": null}, "keep": false}]], "nonce": "5c39bec2"}');
INSERT INTO "message" VALUES(3,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/quiet 23:00-07:00','2027-03-10 02:18:00.000000','',0,'local:ann:7ad3728f48745de9','7ad3728f48745de9',NULL,NULL,'quiet','{"language": "en"}');
INSERT INTO "message" VALUES(4,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Quiet hours are 23:00–07:00. Only reminders for a set time come through; the rest waits until 07:00.','2027-03-10 02:18:00.000000','',0,NULL,'0d35e8f959c2bd51',3,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "set_quiet_hours", "args": {"hours": "22:00-08:00"}, "intent": null}, "keep": false}]], "nonce": "c96f8581"}');
INSERT INTO "message" VALUES(5,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remind me at 3pm to call the bank','2027-03-10 02:18:00.000000','',0,'local:ann:d9668ac25d5b3a68','d9668ac25d5b3a68',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(6,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','⏰ call the bank · Wed, Mar 10 at 15:00','2027-03-10 02:18:00.000000','',0,NULL,'bd6a37e2c16fc2d4',5,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["fb89cc9d25a58479"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "fb89cc9d25a58479"}, "intent": null}, "keep": true}]], "nonce": "cf5cd182"}');
INSERT INTO "message" VALUES(7,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remind me every weekday at 9am to water the fern','2027-03-10 02:18:00.000000','',0,'local:ann:69c6e4d49b714bc1','69c6e4d49b714bc1',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(8,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','⏰ water the fern · every weekday at 09:00; next Thu, Mar 11 at 09:00','2027-03-10 02:18:00.000000','',0,NULL,'b7cc69cafe1f53ce',7,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["265abe2274f1b940"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "265abe2274f1b940"}, "intent": null}, "keep": true}]], "nonce": "2aa5268e"}');
INSERT INTO "message" VALUES(9,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remind me on April 2 at 10am to renew the passport','2027-03-10 02:18:00.000000','',0,'local:ann:cc27129d6766ae4b','cc27129d6766ae4b',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(10,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','⏰ renew the passport · Fri, Apr 2 at 10:00','2027-03-10 02:18:00.000000','',0,NULL,'631b9162993b8c6a',9,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["ce208d73a22c9e1b"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "ce208d73a22c9e1b"}, "intent": null}, "keep": true}]], "nonce": "69c01a29"}');
INSERT INTO "message" VALUES(11,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remind me on Friday to book the train','2027-03-10 02:18:00.000000','',0,'local:ann:58c30aa34070af41','58c30aa34070af41',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(12,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','⏰ book the train · Fri, Mar 12','2027-03-10 02:18:00.000000','',0,NULL,'d15a6c55d88d80a8',11,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["232a0e470aee1c65"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "232a0e470aee1c65"}, "intent": null}, "keep": true}]], "nonce": "3875a8ca"}');
INSERT INTO "message" VALUES(13,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remind me to sort the photos, no rush','2027-03-10 02:18:00.000000','',0,'local:ann:eea6379d79991425','eea6379d79991425',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(14,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','⏰ sort the photos · no time
Pick a time, or type one. Until then it waits in your digest.','2027-03-10 02:18:00.000000','',0,NULL,'10b0fb61f11049bb',13,NULL,NULL,'{"choices": [[{"label": "In an hour", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "0b18b22527d4e9a8", "when": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow morning", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "0b18b22527d4e9a8", "when": "tomorrow at 9am"}, "intent": null}, "keep": false}, {"label": "Next week", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "0b18b22527d4e9a8", "when": "next Monday"}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["0b18b22527d4e9a8"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "0b18b22527d4e9a8"}, "intent": null}, "keep": true}]], "nonce": "a0801c67", "asks": {"tool": "move_reminder", "args": {"id": "0b18b22527d4e9a8"}, "intent": null}}');
INSERT INTO "message" VALUES(15,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/todo buy stamps','2027-03-10 02:18:00.000000','',0,'local:ann:060acad4f9143244','060acad4f9143244',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(16,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Added: buy stamps
To do: 1 item','2027-03-10 02:18:00.000000','',0,NULL,'87e96146d4370ba1',15,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "todo", "ids": [1]}, "intent": null}, "keep": false}, {"label": "Show list", "action": "open", "call": {"tool": "show_list", "args": {"name": "todo"}, "intent": null}, "keep": true}]], "nonce": "b4951285"}');
INSERT INTO "message" VALUES(17,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','add milk to my shopping list','2027-03-10 02:18:00.000000','',0,'local:ann:2ae3100390f6ef67','2ae3100390f6ef67',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(18,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Added: milk
Groceries: 1 item','2027-03-10 02:18:00.000000','',0,NULL,'d1b03bd4613c43f1',17,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "shopping", "ids": [2]}, "intent": null}, "keep": false}, {"label": "Show list", "action": "open", "call": {"tool": "show_list", "args": {"name": "shopping"}, "intent": null}, "keep": true}]], "nonce": "3702671b"}');
INSERT INTO "message" VALUES(19,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remember that the spare key is with Priya','2027-03-10 02:18:00.000000','',0,'local:ann:09c4d42742b5b51f','09c4d42742b5b51f',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(20,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Remembered: the spare key is with Priya','2027-03-10 02:18:00.000000','',0,NULL,'098d1defa1385718',19,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"139b1092dd51632f": 1}}, "intent": null}, "keep": false}]], "nonce": "c1558094"}');
INSERT INTO "message" VALUES(21,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remember that I live in Leeds','2027-03-10 02:18:00.000000','',0,'local:ann:c80a4ebdf17eab7f','c80a4ebdf17eab7f',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(22,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Remembered: I live in Leeds','2027-03-10 02:18:00.000000','',0,NULL,'4b7173c866812124',21,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"a99372693bc40845": 2}}, "intent": null}, "keep": false}]], "nonce": "08d7506f"}');
INSERT INTO "message" VALUES(23,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remember that I live in York','2027-03-10 02:18:00.000000','',0,'local:ann:8033eff41bd5e6ee','8033eff41bd5e6ee',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(24,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Updated: I live in York
Before: I live in Leeds','2027-03-10 02:18:00.000000','',0,NULL,'da8358bfaaa1e43a',23,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"6614f7cc43442b7c": 3}}, "intent": null}, "keep": false}, {"label": "Keep both", "action": "add", "call": {"tool": "keep_memory", "args": {"id": "6614f7cc43442b7c", "both": true}, "intent": null}, "keep": false}]], "nonce": "b1cfc2b1"}');
INSERT INTO "message" VALUES(25,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remember that Priya''s email is priya@example.com','2027-03-10 02:18:00.000000','',0,'local:ann:0460a725f41e67b8','0460a725f41e67b8',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(26,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Remembered: Priya''s email is priya@example.com','2027-03-10 02:18:00.000000','',0,NULL,'6af5dce7947590ab',25,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"455c5b6b5d853fbd": 4}}, "intent": null}, "keep": false}]], "nonce": "160fa0e3"}');
INSERT INTO "message" VALUES(27,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/project Garden','2027-03-10 02:18:00.000000','',0,'local:ann:9fc8df3e60ee7f6e','9fc8df3e60ee7f6e',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(28,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-10 02:18:00.000000','Garden',0,NULL,'a39c013956655125',27,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]], "nonce": "6a93a04f"}');
INSERT INTO "message" VALUES(29,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remember that the roses need pruning in March','2027-03-10 02:18:00.000000','Garden',0,'local:ann:894653bb25a3d3e2','894653bb25a3d3e2',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(30,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Remembered: the roses need pruning in March
Project: Garden','2027-03-10 02:18:00.000000','Garden',0,NULL,'aeef757e9064e52b',29,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"4c85325417ff7c07": 5}}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "memory:4c85325417ff7c07", "project": "Garden"}, "intent": null}, "keep": true}]], "nonce": "244021a9"}');
INSERT INTO "message" VALUES(31,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-10 02:18:00.000000','Garden',0,'local:ann:24fe2e56d8281c3d','24fe2e56d8281c3d',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(32,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Saved: The north bed floods in spring, so plant irises there.
Project: Garden','2027-03-10 02:18:00.000000','Garden',0,NULL,'9b6e22529e74d995',31,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 31}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "source:6ed99bec6656ac8b", "project": "Garden"}, "intent": null}, "keep": true}]], "nonce": "cd404f4a"}');
INSERT INTO "message" VALUES(33,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/draft irises','2027-03-10 02:18:00.000000','Garden',0,'local:ann:73047ac5bf9b0a3a','73047ac5bf9b0a3a',NULL,NULL,'library.draft','{"language": "en"}');
INSERT INTO "message" VALUES(34,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Outline: irises

[1] Your note · Wed, Mar 10
• “The north bed floods in spring, so plant irises there.”

Still open
• It all rests on one source.

Confirm to save it, or say “shorter”, “drop the second source” or “add: your own sentence”.','2027-03-10 02:18:00.000000','Garden',1,NULL,'42e9e397eac2b49b',33,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "ec20774c6c60d639", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "ec20774c6c60d639", "yes": false}, "intent": null}, "keep": false}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:6ed99bec6656ac8b", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "61a75669"}');
INSERT INTO "message" VALUES(35,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/project off','2027-03-10 02:18:00.000000','Garden',0,'local:ann:7ccf35bb30c12467','7ccf35bb30c12467',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(36,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Now in no project. What you tell me is shared by all of them.','2027-03-10 02:18:00.000000','',0,NULL,'9cb8454a6800b050',35,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "switch_project", "args": {"name": "Garden"}, "intent": "project"}, "keep": false}]], "nonce": "12dafcfb"}');
INSERT INTO "message" VALUES(37,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-10 02:18:00.000000','',0,'local:ann:4099fc5b8fbed4a4','4099fc5b8fbed4a4',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(38,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','📅 lunch with Sam · Fri, Mar 12, 12:00–13:00','2027-03-10 02:18:00.000000','',0,NULL,'429305b97bdbf97b',37,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "250f5ced338772c736a60ba15530f84b@cuecard", "after": "89a0c0d0f3265395", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "f41088de", "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(39,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/watch events 15 minutes before','2027-03-10 02:18:00.000000','',0,'local:ann:3b0672ed14cad6ad','3b0672ed14cad6ad',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(40,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Watching for events, 15 min before.
I''ll tell you on time, even in quiet hours.','2027-03-10 02:18:00.000000','',0,NULL,'976efebf692075e3',39,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "01bcfdfd189b54b7"}, "intent": null}, "keep": false}]], "nonce": "27a445ba"}');
INSERT INTO "message" VALUES(41,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/agenda tomorrow','2027-03-10 02:18:00.000000','',0,'local:ann:c697b044df46aa19','c697b044df46aa19',NULL,NULL,'agenda','{"language": "en"}');
INSERT INTO "message" VALUES(42,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Nothing in your calendar for Thu, Mar 11.

Reminders
• water the fern · Thu, Mar 11 at 09:00','2027-03-10 02:18:00.000000','',0,NULL,'8e92b68e0fdae4c2',41,NULL,NULL,'{}');
INSERT INTO "message" VALUES(43,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','do this every Friday at 4pm','2027-03-10 02:18:00.000000','',0,'local:ann:936522ffdc77968f','936522ffdc77968f',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(44,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Routine saved, every Friday at 16:00: “/agenda tomorrow”
First run: Fri, Mar 12 at 16:00
1. Show agenda
I''ll still ask before anything that can''t be undone.','2027-03-10 02:18:00.000000','',0,NULL,'a4c1aaa023fd1903',43,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "24eefd2293c8cb7b", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "24eefd2293c8cb7b", "action": "run"}, "intent": null}, "keep": true}]], "nonce": "3bf5222e"}');
INSERT INTO "message" VALUES(45,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/link','2027-03-10 02:18:00.000000','',0,'local:ann:080246cd48efff16','080246cd48efff16',NULL,NULL,'link','{"language": "en"}');
INSERT INTO "message" VALUES(46,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','From your other account, send me this code within 10 min:

UA8J-VHXR

Keep it to yourself: whoever sends it can read all that I hold about you.','2027-03-10 02:18:00.000000','',0,NULL,'9cb04577f0505551',45,NULL,NULL,'{}');
INSERT INTO "message" VALUES(47,'979cdba27f11f70e','c0d3247df3a1b4d1',1,'reply','明天下午三点提醒我给银行打电话','2027-03-10 02:18:00.000000','',0,'local:bob:aeea459a411b7c38','aeea459a411b7c38',NULL,NULL,'reminder.create','{"language": "zh"}');
INSERT INTO "message" VALUES(48,'979cdba27f11f70e','c0d3247df3a1b4d1',0,'reply','⏰ 给银行打电话 · 3月11日 周四 15:00','2027-03-10 02:18:00.000000','',0,NULL,'e6f04fe66b6e4aae',47,NULL,NULL,'{"choices": [[{"label": "撤销", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["23677c08d0d11cc5"]}, "intent": null}, "keep": false}, {"label": "修改", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "23677c08d0d11cc5"}, "intent": null}, "keep": true}]], "nonce": "95444f46"}');
INSERT INTO "message" VALUES(49,'979cdba27f11f70e','c0d3247df3a1b4d1',1,'reply','每周一早上八点提醒我交周报','2027-03-10 02:18:00.000000','',0,'local:bob:a73af8d828a7d14c','a73af8d828a7d14c',NULL,NULL,'reminder.create','{"language": "zh"}');
INSERT INTO "message" VALUES(50,'979cdba27f11f70e','c0d3247df3a1b4d1',0,'reply','⏰ 交周报 · 每周一 08:00；下一次 3月15日 周一 08:00','2027-03-10 02:18:00.000000','',0,NULL,'13a4bbffaf73f125',49,NULL,NULL,'{"choices": [[{"label": "撤销", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["42641e0dd84e929a"]}, "intent": null}, "keep": false}, {"label": "修改", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "42641e0dd84e929a"}, "intent": null}, "keep": true}]], "nonce": "494ed3bb"}');
INSERT INTO "message" VALUES(51,'979cdba27f11f70e','c0d3247df3a1b4d1',1,'reply','记住女儿对花生过敏','2027-03-10 02:18:00.000000','',0,'local:bob:f8f085c90c09c8f4','f8f085c90c09c8f4',NULL,NULL,'memory.remember','{"language": "zh"}');
INSERT INTO "message" VALUES(52,'979cdba27f11f70e','c0d3247df3a1b4d1',0,'reply','记住了：女儿对花生过敏','2027-03-10 02:18:00.000000','',0,NULL,'853d64bb3a1d7ba2',51,NULL,NULL,'{"choices": [[{"label": "撤销", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"09b74b3aa2c481a6": 1}}, "intent": null}, "keep": false}]], "nonce": "dba6f9e8"}');
INSERT INTO "message" VALUES(53,'979cdba27f11f70e','c0d3247df3a1b4d1',1,'reply','提醒我给绿萝浇水，不急','2027-03-10 02:18:00.000000','',0,'local:bob:5a50c55012583a2d','5a50c55012583a2d',NULL,NULL,'reminder.create','{"language": "zh"}');
INSERT INTO "message" VALUES(54,'979cdba27f11f70e','c0d3247df3a1b4d1',0,'reply','⏰ 给绿萝浇水 · 未定时间
选个时间，或者直接告诉我。在那之前它会留在摘要里。','2027-03-10 02:18:00.000000','',0,NULL,'787d4fae9ef8887d',53,NULL,NULL,'{"choices": [[{"label": "1 小时后", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "a2341e31cfd2956b", "when": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "明天上午", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "a2341e31cfd2956b", "when": "tomorrow at 9am"}, "intent": null}, "keep": false}, {"label": "下周", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "a2341e31cfd2956b", "when": "next Monday"}, "intent": null}, "keep": false}], [{"label": "撤销", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["a2341e31cfd2956b"]}, "intent": null}, "keep": false}, {"label": "修改", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "a2341e31cfd2956b"}, "intent": null}, "keep": true}]], "nonce": "6bee76c9", "asks": {"tool": "move_reminder", "args": {"id": "a2341e31cfd2956b"}, "intent": null}}');
INSERT INTO "message" VALUES(55,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','','2027-03-10 02:18:00.000000','',0,'local:ann:f88c298b0b93539c','f88c298b0b93539c',NULL,NULL,'library.save','{"language": "en", "attachments": [{"ref": "/scratch/street.md", "name": "street.md", "kind": "file", "mime": "text/markdown", "size": 66}], "kept": true, "readable": true}');
INSERT INTO "message" VALUES(56,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Saved: Our street','2027-03-10 02:18:00.000000','',1,NULL,'9e74d44961b397b3',55,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 55}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "source:8ea67dad4b540155", "project": ""}, "intent": null}, "keep": true}]], "nonce": "15b863cb"}');
INSERT INTO "message" VALUES(57,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','remind me tomorrow at 5pm about this','2027-03-10 02:18:00.000000','',1,'local:ann:9f54e433eb4f7da6','9f54e433eb4f7da6',NULL,NULL,'reminder.create','{"language": "en", "quote": {"text": "The budget is due on Monday.", "author": "Priya", "link": "", "platform_id": "", "outside": true}}');
INSERT INTO "message" VALUES(58,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','⏰ The budget is due on Monday. · Thu, Mar 11 at 17:00','2027-03-10 02:18:00.000000','',1,NULL,'645308992e3b8d13',57,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["8e4639bf37a00079"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "8e4639bf37a00079"}, "intent": null}, "keep": true}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "reminder:8e4639bf37a00079", "project": ""}, "intent": null}, "keep": true}]], "nonce": "771a0d56"}');
INSERT INTO "message" VALUES(59,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reminder','⏰ call the bank','2027-03-10 07:00:00.000000','',0,NULL,'00903dd92323e776',NULL,NULL,NULL,'{"choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "fb89cc9d25a58479", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "fb89cc9d25a58479", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "fb89cc9d25a58479", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "fb89cc9d25a58479", "until": "tomorrow"}, "intent": null}, "keep": false}]], "nonce": "20664d93", "due": "2027-03-10T07:00:00+00:00"}');
INSERT INTO "message" VALUES(60,'979cdba27f11f70e','c0d3247df3a1b4d1',0,'digest','3月11日 周四

今天
1. 15:00 给银行打电话

未定时间
2. 给绿萝浇水','2027-03-11 00:00:00.000000','',0,NULL,'1f5f2a02c304a832',NULL,NULL,NULL,'{"choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "3c1f8bd27c946fee", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "3c1f8bd27c946fee", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}], [{"label": "→ 1", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "3c1f8bd27c946fee", "page": 0, "how": "tomorrow", "number": 1}, "intent": null}, "keep": false}, {"label": "→ 2", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "3c1f8bd27c946fee", "page": 0, "how": "tomorrow", "number": 2}, "intent": null}, "keep": false}]], "nonce": "e5e812a5"}');
INSERT INTO "message" VALUES(61,'5399e8b2fb5fd718','1e5288aa5123406d',0,'digest','Thu, Mar 11

Today
1. 09:00 water the fern
2. 17:00 The budget is due on Monday.

Still open
3. call the bank · Wed, Mar 10 at 15:00

No time yet
4. sort the photos','2027-03-11 00:00:00.000000','',1,NULL,'0482c17d08dceb58',NULL,NULL,NULL,'{"choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "f7fdabce36155d0b", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "f7fdabce36155d0b", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "f7fdabce36155d0b", "page": 0, "how": "done", "number": 3}, "intent": null}, "keep": false}, {"label": "✓ 4", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "f7fdabce36155d0b", "page": 0, "how": "done", "number": 4}, "intent": null}, "keep": false}], [{"label": "→ 2", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "f7fdabce36155d0b", "page": 0, "how": "tomorrow", "number": 2}, "intent": null}, "keep": false}, {"label": "→ 3", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "f7fdabce36155d0b", "page": 0, "how": "tomorrow", "number": 3}, "intent": null}, "keep": false}, {"label": "→ 4", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "f7fdabce36155d0b", "page": 0, "how": "tomorrow", "number": 4}, "intent": null}, "keep": false}], [{"label": "All done", "action": "all_done", "call": {"tool": "settle_digest", "args": {"id": "f7fdabce36155d0b", "page": 0, "how": "done", "stale": false}, "intent": null}, "keep": false}, {"label": "All tomorrow", "action": "all_tomorrow", "call": {"tool": "settle_digest", "args": {"id": "f7fdabce36155d0b", "page": 0, "how": "tomorrow", "stale": false}, "intent": null}, "keep": false}]], "nonce": "d2311bd0"}');
INSERT INTO "message" VALUES(62,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reminder','⏰ water the fern','2027-03-11 01:00:00.000000','',0,NULL,'3d0d630ffa2f46e5',NULL,NULL,NULL,'{"choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "265abe2274f1b940", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "265abe2274f1b940", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "265abe2274f1b940", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "265abe2274f1b940", "until": "tomorrow"}, "intent": null}, "keep": false}]], "nonce": "d417c603", "due": "2027-03-11T01:00:00+00:00"}');
INSERT INTO "message" VALUES(63,'979cdba27f11f70e','c0d3247df3a1b4d1',0,'reminder','⏰ 给银行打电话','2027-03-11 07:00:00.000000','',0,NULL,'553ca5ba4badf093',NULL,NULL,NULL,'{"choices": [[{"label": "完成", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "23677c08d0d11cc5", "told": true}, "intent": null}, "keep": false}], [{"label": "推迟 10 分钟", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "23677c08d0d11cc5", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 小时", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "23677c08d0d11cc5", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "明天", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "23677c08d0d11cc5", "until": "tomorrow"}, "intent": null}, "keep": false}]], "nonce": "794b8146", "due": "2027-03-11T07:00:00+00:00"}');
INSERT INTO "message" VALUES(64,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reminder','⏰ The budget is due on Monday.','2027-03-11 09:00:00.000000','',1,NULL,'40b5a52beee01550',NULL,NULL,NULL,'{"choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "8e4639bf37a00079", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "8e4639bf37a00079", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "8e4639bf37a00079", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "8e4639bf37a00079", "until": "tomorrow"}, "intent": null}, "keep": false}]], "nonce": "fc227b4c", "due": "2027-03-11T09:00:00+00:00"}');
INSERT INTO "message" VALUES(65,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','how are you this evening?','2027-03-11 15:30:00.000000','',0,'local:ann:71796fe7fd75e497','71796fe7fd75e497',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(66,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Okay.','2027-03-11 15:30:00.000000','',1,NULL,'c8c41f6b823fdcda',65,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(67,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/tasks new plan the garden party','2027-03-11 15:30:00.000000','Garden',0,'local:ann:d3a4068c521101c7','d3a4068c521101c7',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(68,'5399e8b2fb5fd718','1e5288aa5123406d',0,'status','⏳ Working: plan the garden party','2027-03-11 15:30:00.000000','Garden',0,NULL,'8a1b3a50e9f2d2c9',67,NULL,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "8a4be892c45e24e1"}, "intent": null}, "keep": true}]], "nonce": "487951d6", "silent": true, "status": true}');
INSERT INTO "message" VALUES(69,'5399e8b2fb5fd718','1e5288aa5123406d',0,'edit','⏸ Paused: plan the garden party
The model''s answers weren''t in a form that I can act on.
Nothing was sent, saved or changed.','2027-03-11 15:30:00.000000','Garden',1,NULL,'',67,68,NULL,'{"choices": [[{"label": "Continue", "action": "continue", "call": {"tool": "continue_work", "args": {"id": "8a4be892c45e24e1"}, "intent": null}, "keep": true}, {"label": "Discard", "action": "discard", "call": {"tool": "discard_task", "args": {"id": "8a4be892c45e24e1"}, "intent": null}, "keep": true}]], "nonce": "582d8cfb", "silent": true, "status": true}');
INSERT INTO "message" VALUES(70,'5399e8b2fb5fd718','1e5288aa5123406d',1,'reply','/forget spare key','2027-03-11 15:30:00.000000','',0,'local:ann:059b9f2219c1b0d8','059b9f2219c1b0d8',NULL,NULL,'memory.forget','{"language": "en"}');
INSERT INTO "message" VALUES(71,'5399e8b2fb5fd718','1e5288aa5123406d',0,'reply','Forget this for good?

• the spare key is with Priya

My copies of the messages that held it go too.

I can''t reach this chat''s own history, or any backups.','2027-03-11 15:30:00.000000','',0,NULL,'06f87d7d1239499d',70,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "9a9b336d1a43b7b0", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "9a9b336d1a43b7b0", "yes": false}, "intent": null}, "keep": false}]], "nonce": "589fbe2b"}');
CREATE TABLE namedlist (
	id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_namedlist PRIMARY KEY (id), 
	CONSTRAINT fk_namedlist_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE notice (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	ref VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	due DATETIME NOT NULL, 
	whole_day BOOLEAN NOT NULL, 
	undated BOOLEAN NOT NULL, 
	fixed BOOLEAN NOT NULL, 
	nudge BOOLEAN NOT NULL, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	buttons JSON NOT NULL, 
	held BOOLEAN NOT NULL, 
	late BOOLEAN NOT NULL, 
	release_at DATETIME, 
	CONSTRAINT pk_notice PRIMARY KEY (id), 
	CONSTRAINT fk_notice_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notice_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "notice" VALUES('86e8cf001d3f4805','979cdba27f11f70e','reminder:23677c08d0d11cc5','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('e4d8236b031f8409','5399e8b2fb5fd718','reminder:8e4639bf37a00079','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
CREATE TABLE outbox (
	message_id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	lane INTEGER NOT NULL, 
	sent JSON NOT NULL, 
	file BLOB, 
	CONSTRAINT pk_outbox PRIMARY KEY (message_id), 
	CONSTRAINT fk_outbox_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE, 
	CONSTRAINT fk_outbox_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_outbox_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE CASCADE
);
CREATE TABLE pairingcode (
	code VARCHAR NOT NULL, 
	CONSTRAINT pk_pairingcode PRIMARY KEY (code)
);
CREATE TABLE passage (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	source_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	start INTEGER NOT NULL, 
	stop INTEGER NOT NULL, 
	place VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	CONSTRAINT pk_passage PRIMARY KEY (id), 
	CONSTRAINT fk_passage_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_passage_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE
);
INSERT INTO "passage" VALUES('1d2bd29d4c50386d','5399e8b2fb5fd718','6ed99bec6656ac8b',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('7a7bb06e5af4a7f8','5399e8b2fb5fd718','8ea67dad4b540155',0,1,0,49,'section:Our street','f5eb6c5feea7d689585a9219dc5e2356');
CREATE TABLE person (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	owner BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	timezone VARCHAR NOT NULL, 
	timezone_confirmed BOOLEAN NOT NULL, 
	language VARCHAR NOT NULL, 
	last_language VARCHAR NOT NULL, 
	date_order VARCHAR NOT NULL, 
	clock24 BOOLEAN NOT NULL, 
	event_files BOOLEAN DEFAULT '1' NOT NULL, 
	region VARCHAR NOT NULL, 
	day_parts JSON NOT NULL, 
	project VARCHAR NOT NULL, 
	projects JSON NOT NULL, 
	last_account_id VARCHAR NOT NULL, 
	CONSTRAINT pk_person PRIMARY KEY (id)
);
INSERT INTO "person" VALUES('5399e8b2fb5fd718','ann',0,'2027-03-10 02:18:00.000000','Asia/Shanghai',1,'','en','',1,1,'','{}','','["Garden"]','1e5288aa5123406d');
INSERT INTO "person" VALUES('979cdba27f11f70e','bob',0,'2027-03-10 02:18:00.000000','',0,'','zh','',1,1,'','{}','','[]','c0d3247df3a1b4d1');
CREATE TABLE reminder (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	sort VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	priority_named BOOLEAN NOT NULL, 
	due DATETIME, 
	day DATE, 
	rule VARCHAR NOT NULL, 
	spent_rule VARCHAR DEFAULT '' NOT NULL, 
	words VARCHAR NOT NULL, 
	deadline BOOLEAN NOT NULL, 
	status VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	armed BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	seconds_left INTEGER DEFAULT '0' NOT NULL, 
	fired_at DATETIME, 
	unanswered BOOLEAN NOT NULL, 
	alerts INTEGER NOT NULL, 
	again VARCHAR NOT NULL, 
	again_at DATETIME, 
	anchor VARCHAR DEFAULT '' NOT NULL, 
	anchor_state VARCHAR DEFAULT '' NOT NULL, 
	lead_seconds INTEGER DEFAULT '0' NOT NULL, 
	lead_clock VARCHAR DEFAULT '' NOT NULL, 
	followed BOOLEAN DEFAULT '0' NOT NULL, 
	nag_seconds INTEGER DEFAULT '0' NOT NULL, 
	after_done VARCHAR DEFAULT '' NOT NULL, 
	until_done BOOLEAN DEFAULT '0' NOT NULL, 
	set_in VARCHAR DEFAULT '' NOT NULL, 
	done_times JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_reminder PRIMARY KEY (id), 
	CONSTRAINT fk_reminder_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reminder_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "reminder" VALUES('fb89cc9d25a58479','5399e8b2fb5fd718','call the bank','','reminder','P0',0,'2027-03-10 07:00:00.000000',NULL,'','','at 3pm',0,'open','1e5288aa5123406d','',0,5,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 07:00:00.000000',1,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('265abe2274f1b940','5399e8b2fb5fd718','water the fern','','reminder','P0',0,'2027-03-12 01:00:00.000000',NULL,'DTSTART:20270311T090000
RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR','','every weekday at 9am',0,'open','1e5288aa5123406d','',0,7,'2027-03-10 02:18:00.000000',1,0,0,'2027-03-11 01:00:00.000000',1,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('ce208d73a22c9e1b','5399e8b2fb5fd718','renew the passport','','reminder','P0',0,'2027-04-02 02:00:00.000000',NULL,'','','on April 2 at 10am',0,'open','1e5288aa5123406d','',0,9,'2027-03-10 02:18:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('232a0e470aee1c65','5399e8b2fb5fd718','book the train','','reminder','P1',0,NULL,'2027-03-12','','','on Friday',0,'open','1e5288aa5123406d','',0,11,'2027-03-10 02:18:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('0b18b22527d4e9a8','5399e8b2fb5fd718','sort the photos','','reminder','P3',1,NULL,NULL,'','','',0,'open','1e5288aa5123406d','',0,13,'2027-03-10 02:18:00.000000',0,0,0,NULL,0,0,'undated','2027-03-17 02:18:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('23677c08d0d11cc5','979cdba27f11f70e','给银行打电话','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','','明天下午三点',0,'open','c0d3247df3a1b4d1','',0,47,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-11 07:00:00.000000',1,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('42641e0dd84e929a','979cdba27f11f70e','交周报','','reminder','P0',0,'2027-03-15 00:00:00.000000',NULL,'DTSTART:20270315T080000
RRULE:FREQ=WEEKLY;BYDAY=MO','','每周一早上八点',0,'open','c0d3247df3a1b4d1','',0,49,'2027-03-10 02:18:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('a2341e31cfd2956b','979cdba27f11f70e','给绿萝浇水','','reminder','P3',1,NULL,NULL,'','','',0,'open','c0d3247df3a1b4d1','',0,53,'2027-03-10 02:18:00.000000',0,0,0,NULL,0,0,'undated','2027-03-17 02:18:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('8e4639bf37a00079','5399e8b2fb5fd718','The budget is due on Monday.','','reminder','P0',0,'2027-03-11 09:00:00.000000',NULL,'','','tomorrow at 5pm',0,'open','1e5288aa5123406d','',1,57,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-11 09:00:00.000000',1,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
CREATE TABLE rhythm (
	person_id VARCHAR NOT NULL, 
	quiet_from TIME NOT NULL, 
	quiet_until TIME NOT NULL, 
	digest_at TIME NOT NULL, 
	digest_days VARCHAR NOT NULL, 
	focus_from DATETIME, 
	focus_until DATETIME, 
	focus_repeats JSON DEFAULT '[]' NOT NULL, 
	focus_paused_until DATETIME, 
	last_batch DATETIME, 
	evening_look BOOLEAN DEFAULT '0' NOT NULL, 
	weekly_review BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rhythm PRIMARY KEY (person_id), 
	CONSTRAINT fk_rhythm_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "rhythm" VALUES('5399e8b2fb5fd718','23:00:00.000000','07:00:00.000000','08:00:00.000000','0123456',NULL,NULL,'[]',NULL,NULL,0,0);
CREATE TABLE routine (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	request VARCHAR NOT NULL, 
	steps JSON NOT NULL, 
	rule VARCHAR NOT NULL, 
	"trigger" JSON NOT NULL, 
	marked BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	on_time BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	next_at DATETIME, 
	asked BOOLEAN NOT NULL, 
	news VARCHAR NOT NULL, 
	runs INTEGER NOT NULL, 
	as_of DATETIME, 
	waits_for VARCHAR NOT NULL, 
	task_id VARCHAR NOT NULL, 
	began_at DATETIME, 
	failures INTEGER NOT NULL, 
	fault VARCHAR NOT NULL, 
	CONSTRAINT pk_routine PRIMARY KEY (id), 
	CONSTRAINT fk_routine_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_routine_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "routine" VALUES('24eefd2293c8cb7b','5399e8b2fb5fd718',41,'1e5288aa5123406d','','/agenda tomorrow','[{"tool": "show_agenda", "args": {"when": "tomorrow"}}]','DTSTART:20270312T160000
RRULE:FREQ=WEEKLY;BYDAY=FR','{}',0,'2027-03-10 02:18:00.000000',1,0,'2027-03-12 08:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
CREATE TABLE search_entry (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	state INTEGER NOT NULL, 
	project VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	ref VARCHAR NOT NULL, 
	speaker VARCHAR NOT NULL, 
	thread VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	importance FLOAT NOT NULL, 
	outside BOOLEAN NOT NULL, 
	embedding_model VARCHAR NOT NULL, 
	terms VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	embedding BLOB, 
	CONSTRAINT pk_search_entry PRIMARY KEY (id), 
	CONSTRAINT fk_search_entry_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "search_entry" VALUES('a4298b2e7c05396e','5399e8b2fb5fd718','memory','139b1092dd51632f',0,'','2027-03-10 02:18:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('24e611957a849c35','5399e8b2fb5fd718','memory','6614f7cc43442b7c',0,'','2027-03-10 02:18:00.000000','','','',3,0.7,0,'',' i live in york ','I live in York',NULL);
INSERT INTO "search_entry" VALUES('b4634a3b3455fd8e','5399e8b2fb5fd718','memory','455c5b6b5d853fbd',0,'','2027-03-10 02:18:00.000000','','','',4,0.7,0,'',' priya s email is priya exampl com ','Priya''s email is priya@example.com',NULL);
INSERT INTO "search_entry" VALUES('62036c6dfa735514','5399e8b2fb5fd718','memory','4c85325417ff7c07',0,'Garden','2027-03-10 02:18:00.000000','','','',5,0.5,0,'',' the rose need prune in march ','the roses need pruning in March',NULL);
INSERT INTO "search_entry" VALUES('797dad0e71ce4aac','5399e8b2fb5fd718','passage','1d2bd29d4c50386d',0,'Garden','2027-03-10 02:18:00.000000','','','6ed99bec6656ac8b',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('a707f45e32dfa511','979cdba27f11f70e','memory','09b74b3aa2c481a6',0,'','2027-03-10 02:18:00.000000','','','',1,0.9,0,'',' 女 儿 对 花 生 过 敏 女儿 儿对 对花 花生 生过 过敏 ','女儿对花生过敏',NULL);
INSERT INTO "search_entry" VALUES('223faea1ec888f54','5399e8b2fb5fd718','passage','7a7bb06e5af4a7f8',0,'','2027-03-10 02:18:00.000000','','','8ea67dad4b540155',0,0.5,1,'',' our street the bakeri open at seven 面 包 店 七 点 开 门 面包 包店 店七 七点 点开 开门 ','# Our street

The bakery opens at seven. 面包店七点开门。',NULL);
CREATE TABLE search_removal (
	id VARCHAR NOT NULL, 
	CONSTRAINT pk_search_removal PRIMARY KEY (id)
);
INSERT INTO "search_removal" VALUES('53e6a003d33ba25d');
INSERT INTO "search_removal" VALUES('3377a4bc6122f586');
CREATE TABLE share (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	list_name VARCHAR NOT NULL, 
	is_host BOOLEAN NOT NULL, 
	address VARCHAR NOT NULL, 
	peer VARCHAR NOT NULL, 
	peer_name VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	synced JSON NOT NULL, 
	change VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_share PRIMARY KEY (id), 
	CONSTRAINT fk_share_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE sharedreminder (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	share_key VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	reading VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	reminder_id VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sharedreminder PRIMARY KEY (id), 
	CONSTRAINT fk_sharedreminder_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE source (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	author VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	outside BOOLEAN NOT NULL, 
	unfinished BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	origin_id INTEGER, 
	version INTEGER NOT NULL, 
	digest VARCHAR NOT NULL, 
	CONSTRAINT pk_source PRIMARY KEY (id), 
	CONSTRAINT uq_source_person_id_key UNIQUE (person_id, "key"), 
	CONSTRAINT fk_source_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "source" VALUES('6ed99bec6656ac8b','5399e8b2fb5fd718','14f6bb0df44c9a7c58a8e3152736e8cd:Garden','note','The north bed floods in spring, so plant irises there.','','','','','Garden',0,0,'2027-03-10 02:18:00.000000',31,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('8ea67dad4b540155','5399e8b2fb5fd718','sent::street.md','file','Our street','street.md','','','','',1,0,'2027-03-10 02:18:00.000000',55,1,'4755ba1c1230befb31567d48f5f1cb42');
CREATE TABLE source_original (
	source_id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT pk_source_original PRIMARY KEY (source_id), 
	CONSTRAINT fk_source_original_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_original_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE source_version (
	source_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	text VARCHAR NOT NULL, 
	layout JSON NOT NULL, 
	CONSTRAINT pk_source_version PRIMARY KEY (source_id, number), 
	CONSTRAINT fk_source_version_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_version_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "source_version" VALUES('6ed99bec6656ac8b',1,'5399e8b2fb5fd718','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-10 02:18:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('8ea67dad4b540155',1,'5399e8b2fb5fd718','4755ba1c1230befb31567d48f5f1cb42','2027-03-10 02:18:00.000000','# Our street

The bakery opens at seven. 面包店七点开门。','{"marks": [[0, "section:Our street"]]}');
CREATE TABLE spending (
	person_id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	calls INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	steps INTEGER NOT NULL, 
	seconds FLOAT NOT NULL, 
	CONSTRAINT pk_spending PRIMARY KEY (person_id, day), 
	CONSTRAINT fk_spending_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "spending" VALUES('5399e8b2fb5fd718','2027-03-11',3,300,0,2.43528235998383024707e-01);
CREATE TABLE stance (
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	digest_only BOOLEAN NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_stance PRIMARY KEY (person_id, kind), 
	CONSTRAINT fk_stance_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE stranger (
	digest VARCHAR NOT NULL, 
	guesses INTEGER NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_stranger PRIMARY KEY (digest)
);
CREATE TABLE task (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	goal VARCHAR NOT NULL, 
	request VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	about JSON NOT NULL, 
	brief JSON NOT NULL, 
	question VARCHAR NOT NULL, 
	answer VARCHAR, 
	stages JSON NOT NULL, 
	stage INTEGER NOT NULL, 
	waits_for VARCHAR NOT NULL, 
	pause VARCHAR NOT NULL, 
	idle_rounds INTEGER NOT NULL, 
	spent JSON NOT NULL, 
	spent_before JSON NOT NULL, 
	waived_on VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	gaps JSON NOT NULL, 
	reflection JSON NOT NULL, 
	lesson_id VARCHAR NOT NULL, 
	rating VARCHAR NOT NULL, 
	comment VARCHAR NOT NULL, 
	status_id INTEGER, 
	status_hash VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_task PRIMARY KEY (id), 
	CONSTRAINT fk_task_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_task_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL, 
	CONSTRAINT fk_task_status_id FOREIGN KEY(status_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "task" VALUES('8a4be892c45e24e1','5399e8b2fb5fd718',67,'1e5288aa5123406d','Garden','plan the garden party','/tasks new plan the garden party','paused','normal',1,'[]','{}','',NULL,'[]',0,'','format',0,'{"calls": 2, "tokens": 200, "steps": 0, "seconds": 0.24352823599838302}','{}','','','[]','{}','','','',68,'2cdb4d88153b81f9','2027-03-11 15:30:00.000000','2027-03-11 15:30:00.000000');
CREATE TABLE taskstep (
	task_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	stage INTEGER NOT NULL, 
	aim VARCHAR NOT NULL, 
	expects VARCHAR NOT NULL, 
	tools JSON NOT NULL, 
	status VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	proposed JSON NOT NULL, 
	calls JSON NOT NULL, 
	line VARCHAR NOT NULL, 
	CONSTRAINT pk_taskstep PRIMARY KEY (task_id, number), 
	CONSTRAINT fk_taskstep_task_id FOREIGN KEY(task_id) REFERENCES task (id) ON DELETE CASCADE, 
	CONSTRAINT fk_taskstep_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE told (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	ref VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	interrupted BOOLEAN NOT NULL, 
	fixed BOOLEAN NOT NULL, 
	outcome VARCHAR NOT NULL, 
	message_id INTEGER, 
	CONSTRAINT pk_told PRIMARY KEY (id), 
	CONSTRAINT fk_told_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_told_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "told" VALUES('5b9b7592d7820de1','5399e8b2fb5fd718','reminders.kind_moment','reminder:fb89cc9d25a58479','2027-03-10 07:00:00.000000',1,1,'',59);
INSERT INTO "told" VALUES('5fb9f19f247477d8','979cdba27f11f70e','reminders.kind_undated','reminder:a2341e31cfd2956b','2027-03-11 00:00:00.000000',0,1,'',NULL);
INSERT INTO "told" VALUES('2db8124c44fa0b8d','5399e8b2fb5fd718','reminders.kind_undated','reminder:0b18b22527d4e9a8','2027-03-11 00:00:00.000000',0,1,'',NULL);
INSERT INTO "told" VALUES('7cf476cd4433ba8a','5399e8b2fb5fd718','reminders.kind_moment','reminder:265abe2274f1b940','2027-03-11 01:00:00.000000',1,1,'',62);
INSERT INTO "told" VALUES('2bef508e6e441e7d','979cdba27f11f70e','reminders.kind_moment','reminder:23677c08d0d11cc5','2027-03-11 07:00:00.000000',1,1,'',63);
INSERT INTO "told" VALUES('6d1da88c30023e04','5399e8b2fb5fd718','reminders.kind_moment','reminder:8e4639bf37a00079','2027-03-11 09:00:00.000000',1,1,'',64);
CREATE TABLE toolcall (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	tool VARCHAR NOT NULL, 
	args JSON NOT NULL, 
	stage VARCHAR NOT NULL, 
	outcome JSON NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_toolcall PRIMARY KEY (id), 
	CONSTRAINT fk_toolcall_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_toolcall_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
CREATE TABLE unerased (
	message_id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	carries BOOLEAN NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_unerased PRIMARY KEY (message_id), 
	CONSTRAINT fk_unerased_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE, 
	CONSTRAINT fk_unerased_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE unread (
	message_id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	CONSTRAINT pk_unread PRIMARY KEY (message_id), 
	CONSTRAINT fk_unread_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE, 
	CONSTRAINT fk_unread_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE watch (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"on" VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	minutes INTEGER NOT NULL, 
	due DATETIME, 
	priority VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_watch PRIMARY KEY (id), 
	CONSTRAINT fk_watch_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_watch_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "watch" VALUES('01bcfdfd189b54b7','5399e8b2fb5fd718','event','','',15,NULL,'P0','{"told": []}',0,39,'2027-03-10 02:18:00.000000');
CREATE TABLE watch_tally (
	person_id VARCHAR NOT NULL, 
	counts JSON NOT NULL, 
	CONSTRAINT pk_watch_tally PRIMARY KEY (person_id), 
	CONSTRAINT fk_watch_tally_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE watch_undecided (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	CONSTRAINT fk_watch_undecided_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE weatherchoice (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	chosen_at DATETIME, 
	unit VARCHAR NOT NULL, 
	in_digest BOOLEAN NOT NULL, 
	outlook JSON NOT NULL, 
	CONSTRAINT pk_weatherchoice PRIMARY KEY (person_id), 
	CONSTRAINT fk_weatherchoice_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE workday (
	person_id VARCHAR NOT NULL, 
	opens TIME NOT NULL, 
	closes TIME NOT NULL, 
	CONSTRAINT pk_workday PRIMARY KEY (person_id), 
	CONSTRAINT fk_workday_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE INDEX ix_account_person_id ON account (person_id);
CREATE INDEX ix_invitation_person_id ON invitation (person_id);
CREATE INDEX ix_search_entry_person ON search_entry (person_id, state);
CREATE INDEX ix_search_entry_speaker ON search_entry (person_id, speaker);
CREATE INDEX ix_search_entry_turn ON search_entry (thread, position);
CREATE INDEX ix_search_entry_kind ON search_entry (person_id, kind, project, id);
CREATE INDEX ix_search_entry_owner_id ON search_entry (owner_id);
CREATE INDEX ix_search_entry_state ON search_entry (state);
CREATE INDEX ix_search_entry_time ON search_entry (person_id, at);
CREATE INDEX ix_job_due ON job (due);
CREATE INDEX ix_digest_person_id ON digest (person_id);
CREATE INDEX ix_connection_person_id ON connection (person_id);
CREATE INDEX ix_calendar_entry_person_id ON calendar_entry (person_id);
CREATE INDEX ix_calendar_entry_person_id_last ON calendar_entry (person_id, last);
CREATE INDEX ix_share_person_id ON share (person_id);
CREATE INDEX ix_sharedreminder_person_id ON sharedreminder (person_id);
CREATE INDEX ix_handover_person_id ON handover (person_id);
CREATE INDEX ix_namedlist_person_id ON namedlist (person_id);
CREATE INDEX ix_watch_undecided_person_id ON watch_undecided (person_id);
CREATE INDEX ix_message_account_id_platform_id ON message (account_id, platform_id);
CREATE INDEX ix_message_person_id_id ON message (person_id, id);
CREATE INDEX ix_message_origin_id ON message (origin_id);
CREATE INDEX ix_message_edit_of ON message (edit_of);
CREATE INDEX ix_mention_ref ON mention (ref);
CREATE INDEX ix_inbox_lane ON inbox (lane);
CREATE INDEX ix_outbox_person_id ON outbox (person_id);
CREATE INDEX ix_outbox_account_id ON outbox (account_id);
CREATE INDEX ix_outbox_channel_lane_message_id ON outbox (channel, lane, message_id);
CREATE INDEX ix_toolcall_origin_id ON toolcall (origin_id);
CREATE INDEX ix_toolcall_person_id ON toolcall (person_id);
CREATE INDEX ix_approval_call_id ON approval (call_id);
CREATE INDEX ix_approval_decided_by ON approval (decided_by);
CREATE INDEX ix_approval_person_id ON approval (person_id);
CREATE INDEX ix_approval_card_id ON approval (card_id);
CREATE INDEX ix_notice_person_id ON notice (person_id);
CREATE INDEX ix_notice_origin_id ON notice (origin_id);
CREATE INDEX ix_told_ref ON told (ref);
CREATE INDEX ix_told_message_id ON told (message_id);
CREATE INDEX ix_told_person_id_at ON told (person_id, at);
CREATE INDEX ix_learnedintent_origin_id ON learnedintent (origin_id);
CREATE INDEX ix_learnedintent_person_id ON learnedintent (person_id);
CREATE INDEX ix_unerased_person_id ON unerased (person_id);
CREATE INDEX ix_reminder_anchor ON reminder (person_id, anchor);
CREATE INDEX ix_reminder_origin_id ON reminder (origin_id);
CREATE INDEX ix_reminder_person_id_status ON reminder (person_id, status);
CREATE INDEX ix_memory_person_id_attribute ON memory (person_id, attribute);
CREATE INDEX ix_memory_fingerprint ON memory (fingerprint);
CREATE INDEX ix_memory_person_id_slot ON memory (person_id, slot);
CREATE INDEX ix_memory_person_id_position ON memory (person_id, position);
CREATE INDEX ix_memory_person_id_standing ON memory (person_id, standing);
CREATE INDEX ix_memory_origin_id ON memory (origin_id);
CREATE INDEX ix_unread_person_id ON unread (person_id);
CREATE INDEX ix_source_person_id_digest ON source (person_id, digest);
CREATE INDEX ix_source_person_id_at ON source (person_id, at);
CREATE INDEX ix_source_person_id_path ON source (person_id, path);
CREATE INDEX ix_source_origin_id ON source (origin_id);
CREATE INDEX ix_draft_origin_id ON draft (origin_id);
CREATE INDEX ix_draft_person_id ON draft (person_id);
CREATE INDEX ix_draft_call_id ON draft (call_id);
CREATE INDEX ix_listitem_person_id ON listitem (person_id);
CREATE INDEX ix_listitem_origin_id ON listitem (origin_id);
CREATE INDEX ix_watch_person_id ON watch (person_id);
CREATE INDEX ix_watch_origin_id ON watch (origin_id);
CREATE INDEX ix_routine_person_id ON routine (person_id);
CREATE INDEX ix_routine_origin_id ON routine (origin_id);
CREATE INDEX ix_task_person_id ON task (person_id);
CREATE INDEX ix_task_status_id ON task (status_id);
CREATE INDEX ix_task_origin_id ON task (origin_id);
CREATE INDEX ix_source_version_person_id ON source_version (person_id);
CREATE INDEX ix_source_original_person_id ON source_original (person_id);
CREATE INDEX ix_passage_source_id_position ON passage (source_id, position);
CREATE INDEX ix_passage_person_id ON passage (person_id);
CREATE INDEX ix_draft_version_person_id ON draft_version (person_id);
CREATE INDEX ix_taskstep_person_id ON taskstep (person_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('message',71);
INSERT INTO "sqlite_sequence" VALUES('job',30);
COMMIT;
