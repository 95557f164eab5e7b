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
INSERT INTO "account" VALUES('f89278f553e0677a','c921cfa198d29a07','local','ann','ann','/',0,'',0);
INSERT INTO "account" VALUES('9f77265c5bc1c16d','31b6ada67994dd98','local','bob','bob','/',0,'',0);
CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "approval" VALUES('3b3dbcef1d48ef24','c921cfa198d29a07','m33','save_draft','{"id": "82ef7cf794b54746", "version": 1, "account": false}',1,34,'2027-03-11 02:18:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('bcf9e7551924dcb0','c921cfa198d29a07','m70','erase_memories','{"ids": ["d83a1c3d3db8f5b9"], "messages": [19, 20, 70]}',0,71,'2027-03-12 15:30:00.000000','waiting',NULL);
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
INSERT INTO "calendar_entry" VALUES('2c4f29fb92bed87f','c921cfa198d29a07','','871354263e926e6e48b431296ee471a4@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270310T021800Z
UID:871354263e926e6e48b431296ee471a4@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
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
INSERT INTO "digest" VALUES('127cd6f7e23eb0c0','31b6ada67994dd98','2027-03-11 00:00:00.000000','3月11日 周四','[{"section": "attention.today", "ref": "reminder:5e3fd1a93bfe93b9", "text": "15:00 给银行打电话", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "5e3fd1a93bfe93b9"}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "5e3fd1a93bfe93b9", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": true}, {"section": "attention.undated", "ref": "reminder:bbe50fbcb3db6b0b", "text": "给绿萝浇水", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "bbe50fbcb3db6b0b", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "bbe50fbcb3db6b0b", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}]','{}');
INSERT INTO "digest" VALUES('5882ce158e285273','c921cfa198d29a07','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "reminder:949b336e32bf69b2", "text": "09:00 water the fern", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "949b336e32bf69b2"}, "intent": null}, "tomorrow": null, "choices": [], "marked": false, "upcoming": true}, {"section": "attention.today", "ref": "reminder:136701d6b31a629e", "text": "17:00 The budget is due on Monday.", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "136701d6b31a629e"}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "136701d6b31a629e", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": true, "upcoming": true}, {"section": "attention.overdue", "ref": "reminder:f244f02419a9bea9", "text": "call the bank · Wed, Mar 10 at 15:00", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "f244f02419a9bea9"}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "f244f02419a9bea9", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.undated", "ref": "reminder:f85bd5e9fd96e252", "text": "sort the photos", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "f85bd5e9fd96e252", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "f85bd5e9fd96e252", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}]','{}');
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
INSERT INTO "draft" VALUES('82ef7cf794b54746','c921cfa198d29a07','irises','Garden','ready',1,'m33','','{"wish": ""}',33,'2027-03-10 02:18:00.000000',1);
CREATE TABLE draft_version (
	draft_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	body JSON NOT NULL, 
	CONSTRAINT pk_draft_version PRIMARY KEY (draft_id, number), 
	CONSTRAINT fk_draft_version_draft_id FOREIGN KEY(draft_id) REFERENCES draft (id) ON DELETE CASCADE, 
	CONSTRAINT fk_draft_version_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "draft_version" VALUES('82ef7cf794b54746',1,'c921cfa198d29a07','{"own": [], "citations": [{"quote": "The north bed floods in spring, so plant irises there.", "source": "source:b9c4815c4059a144", "version": 1, "start": 0, "passage": [0, 54], "kind": "note", "title": "The north bed floods in spring, so plant irises there.", "at": "2027-03-10T02:18:00Z", "place": "", "speaker": ""}], "points": [], "doubts": [], "questions": [], "uncovered": [], "wordless": [], "dropped": [], "loose": false, "analysed": null}');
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
INSERT INTO "invitation" VALUES('Z5F9ZWY2','c921cfa198d29a07','f89278f553e0677a',1,'2027-03-10 02:28:00.000000','');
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
INSERT INTO "job" VALUES(4,'c921cfa198d29a07','reminder','f52d55e130ac062d','2027-04-02 02:00:00.000000',0);
INSERT INTO "job" VALUES(5,'c921cfa198d29a07','reminder','219b4103ba875827','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(7,'c921cfa198d29a07','reminder.again','f85bd5e9fd96e252','2027-03-17 02:18:00.000000',0);
INSERT INTO "job" VALUES(8,'c921cfa198d29a07','offer_review','','2027-04-09 02:18:00.000000',0);
INSERT INTO "job" VALUES(14,'c921cfa198d29a07','routine','36debd760e5aa16d','2027-03-12 08:00:00.000000',0);
INSERT INTO "job" VALUES(16,'31b6ada67994dd98','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(17,'31b6ada67994dd98','reminder','f539ab52f16b9bec','2027-03-15 00:00:00.000000',0);
INSERT INTO "job" VALUES(18,'31b6ada67994dd98','offer_review','','2027-04-09 02:18:00.000000',0);
INSERT INTO "job" VALUES(20,'31b6ada67994dd98','reminder.again','bbe50fbcb3db6b0b','2027-03-17 02:18:00.000000',0);
INSERT INTO "job" VALUES(24,'c921cfa198d29a07','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(25,'c921cfa198d29a07','reminder','949b336e32bf69b2','2027-03-12 01:00:00.000000',0);
INSERT INTO "job" VALUES(26,'c921cfa198d29a07','watch_event','9b4df48db2de775f','2027-03-12 02:18:00.000000',0);
INSERT INTO "job" VALUES(27,'31b6ada67994dd98','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(28,'c921cfa198d29a07','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(29,'c921cfa198d29a07','expire_messages','','2027-06-08 02:18:00.000000',0);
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
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_listitem PRIMARY KEY (id), 
	CONSTRAINT fk_listitem_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_listitem_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "listitem" VALUES(1,'c921cfa198d29a07','todo','buy stamps',0,0,15,'2027-03-10 02:18:00.000000');
INSERT INTO "listitem" VALUES(2,'c921cfa198d29a07','shopping','milk',0,0,17,'2027-03-10 02:18:00.000000');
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
INSERT INTO "memory" VALUES('d83a1c3d3db8f5b9','c921cfa198d29a07','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-10 02:18:00.000000',1,NULL,0,19,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('7ce7e24e5f9db668','c921cfa198d29a07','I live in Leeds','974796b73663c0798dce251ad36e75b1','fact','superseded','',0.7,'2027-03-10 02:18:00.000000',2,NULL,0,21,'@me','home','Leeds','','b6ed00275b7edef37b7f8d5109d839b0',1,'','1c4189750b7f423b','2027-03-10 02:18:00.000000','','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('1c4189750b7f423b','c921cfa198d29a07','I live in York','6e611f612076da7aeb709729fe780fbe','fact','active','',0.7,'2027-03-10 02:18:00.000000',3,NULL,0,23,'@me','home','York','','b6ed00275b7edef37b7f8d5109d839b0',1,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('7a001281d2025f41','c921cfa198d29a07','Priya''s email is priya@example.com','606f83ce705bed86a64f9fd019a34e06','fact','active','',0.7,'2027-03-10 02:18:00.000000',4,NULL,0,25,'Priya','email','priya@example.com','','a63011045bace4d269d82474ae23e5b7',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('b56bec26b56311eb','c921cfa198d29a07','the roses need pruning in March','3ead2fc95e3b0b906666402d47430f1d','fact','active','Garden',0.5,'2027-03-10 02:18:00.000000',5,NULL,0,29,'','','','','',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('46b607325be0d374','31b6ada67994dd98','女儿对花生过敏','dc4d902602f87e12f3a92eaa4425588f','fact','active','',0.9,'2027-03-10 02:18:00.000000',1,NULL,0,51,'','','','','',0,'','',NULL,'','',0,NULL,'','',0);
CREATE TABLE mention (
	message_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	ref VARCHAR NOT NULL, 
	number INTEGER, 
	CONSTRAINT pk_mention PRIMARY KEY (message_id, position), 
	CONSTRAINT fk_mention_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE
);
INSERT INTO "mention" VALUES(6,0,'reminder:f244f02419a9bea9',NULL);
INSERT INTO "mention" VALUES(8,0,'reminder:949b336e32bf69b2',NULL);
INSERT INTO "mention" VALUES(10,0,'reminder:f52d55e130ac062d',NULL);
INSERT INTO "mention" VALUES(12,0,'reminder:219b4103ba875827',NULL);
INSERT INTO "mention" VALUES(14,0,'reminder:f85bd5e9fd96e252',NULL);
INSERT INTO "mention" VALUES(16,0,'item:1',1);
INSERT INTO "mention" VALUES(18,0,'item:2',1);
INSERT INTO "mention" VALUES(20,0,'memory:d83a1c3d3db8f5b9',NULL);
INSERT INTO "mention" VALUES(22,0,'memory:7ce7e24e5f9db668',NULL);
INSERT INTO "mention" VALUES(24,0,'memory:1c4189750b7f423b',NULL);
INSERT INTO "mention" VALUES(26,0,'memory:7a001281d2025f41',NULL);
INSERT INTO "mention" VALUES(30,0,'memory:b56bec26b56311eb',NULL);
INSERT INTO "mention" VALUES(32,0,'source:b9c4815c4059a144',NULL);
INSERT INTO "mention" VALUES(34,0,'source:b9c4815c4059a144',1);
INSERT INTO "mention" VALUES(34,1,'draft:82ef7cf794b54746',2);
INSERT INTO "mention" VALUES(38,0,'event:2c4f29fb92bed87f-1804824000',NULL);
INSERT INTO "mention" VALUES(40,0,'watch:9b4df48db2de775f',NULL);
INSERT INTO "mention" VALUES(44,0,'routine:36debd760e5aa16d',NULL);
INSERT INTO "mention" VALUES(48,0,'reminder:5e3fd1a93bfe93b9',NULL);
INSERT INTO "mention" VALUES(50,0,'reminder:f539ab52f16b9bec',NULL);
INSERT INTO "mention" VALUES(52,0,'memory:46b607325be0d374',NULL);
INSERT INTO "mention" VALUES(54,0,'reminder:bbe50fbcb3db6b0b',NULL);
INSERT INTO "mention" VALUES(56,0,'source:76ca9361348ff8d3',NULL);
INSERT INTO "mention" VALUES(58,0,'reminder:136701d6b31a629e',NULL);
INSERT INTO "mention" VALUES(59,0,'reminder:f244f02419a9bea9',NULL);
INSERT INTO "mention" VALUES(60,0,'reminder:5e3fd1a93bfe93b9',1);
INSERT INTO "mention" VALUES(60,1,'reminder:bbe50fbcb3db6b0b',2);
INSERT INTO "mention" VALUES(61,0,'reminder:949b336e32bf69b2',1);
INSERT INTO "mention" VALUES(61,1,'reminder:136701d6b31a629e',2);
INSERT INTO "mention" VALUES(61,2,'reminder:f244f02419a9bea9',3);
INSERT INTO "mention" VALUES(61,3,'reminder:f85bd5e9fd96e252',4);
INSERT INTO "mention" VALUES(62,0,'reminder:949b336e32bf69b2',NULL);
INSERT INTO "mention" VALUES(63,0,'reminder:5e3fd1a93bfe93b9',NULL);
INSERT INTO "mention" VALUES(64,0,'reminder:136701d6b31a629e',NULL);
INSERT INTO "mention" VALUES(68,0,'task:3d52ea3128ed55b6',NULL);
INSERT INTO "mention" VALUES(69,0,'task:3d52ea3128ed55b6',NULL);
INSERT INTO "mention" VALUES(71,0,'memory:d83a1c3d3db8f5b9',NULL);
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
INSERT INTO "message" VALUES(1,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/timezone Asia/Shanghai','2027-03-10 02:18:00.000000','',0,'local:ann:484ac11f93a11a04','484ac11f93a11a04',NULL,NULL,'timezone','{"language": "en"}');
INSERT INTO "message" VALUES(2,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Your time zone is Asia/Shanghai. It''s Wed, Mar 10 at 10:18 there.','2027-03-10 02:18:00.000000','',0,NULL,'5d8100a1537c4023',1,NULL,NULL,'{"nonce": "7579525c"}');
INSERT INTO "message" VALUES(3,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/quiet 23:00-07:00','2027-03-10 02:18:00.000000','',0,'local:ann:9086d1cc35de0c44','9086d1cc35de0c44',NULL,NULL,'quiet','{"language": "en"}');
INSERT INTO "message" VALUES(4,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Quiet hours are 23:00–07:00. Only reminders for a set time come through; the rest waits until 07:00.','2027-03-10 02:18:00.000000','',0,NULL,'2fa0187ecd3d5446',3,NULL,NULL,'{"nonce": "295c9cd8", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "set_quiet_hours", "args": {"hours": "22:00-08:00"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(5,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remind me at 3pm to call the bank','2027-03-10 02:18:00.000000','',0,'local:ann:c800cea1709f5635','c800cea1709f5635',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(6,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Reminder set: call the bank
Wed, Mar 10 at 15:00, in 4 h 42 min
I''ll alert you right then.','2027-03-10 02:18:00.000000','',0,NULL,'92e414f037ef808b',5,NULL,NULL,'{"nonce": "cf348322", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f244f02419a9bea9"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f244f02419a9bea9"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(7,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remind me every weekday at 9am to water the fern','2027-03-10 02:18:00.000000','',0,'local:ann:496a441cd01b1b99','496a441cd01b1b99',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(8,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Reminder set: water the fern
every weekday at 09:00; next Thu, Mar 11 at 09:00, in 22 h 42 min
I''ll alert you right then.','2027-03-10 02:18:00.000000','',0,NULL,'19a63a42373cbb42',7,NULL,NULL,'{"nonce": "9ea0bc83", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["949b336e32bf69b2"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "949b336e32bf69b2"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(9,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remind me on April 2 at 10am to renew the passport','2027-03-10 02:18:00.000000','',0,'local:ann:db206d3e26fb1e4e','db206d3e26fb1e4e',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(10,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Reminder set: renew the passport
Fri, Apr 2 at 10:00, in 22 days
I''ll alert you right then.','2027-03-10 02:18:00.000000','',0,NULL,'84a1661dd2fac8c0',9,NULL,NULL,'{"nonce": "a006d8fa", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f52d55e130ac062d"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f52d55e130ac062d"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(11,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remind me on Friday to book the train','2027-03-10 02:18:00.000000','',0,'local:ann:9a28a09c877dff24','9a28a09c877dff24',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(12,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Reminder set: book the train
Fri, Mar 12, in 1 day 21 h
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'b499a014a75c7520',11,NULL,NULL,'{"nonce": "ae1965ca", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["219b4103ba875827"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "219b4103ba875827"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(13,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remind me to sort the photos, no rush','2027-03-10 02:18:00.000000','',0,'local:ann:f8cb584eadc4cb2b','f8cb584eadc4cb2b',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(14,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Reminder set: sort the photos
No time yet: pick one, or just type it.
It comes in your digest: Thu, Mar 11 at 08:00.','2027-03-10 02:18:00.000000','',0,NULL,'fd3cb282bcaad512',13,NULL,NULL,'{"nonce": "d2178a09", "choices": [[{"label": "In an hour", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "f85bd5e9fd96e252", "when": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow morning", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "f85bd5e9fd96e252", "when": "tomorrow at 9am"}, "intent": null}, "keep": false}, {"label": "Next week", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "f85bd5e9fd96e252", "when": "next Monday"}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f85bd5e9fd96e252"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f85bd5e9fd96e252"}, "intent": null}, "keep": true}]], "asks": {"tool": "move_reminder", "args": {"id": "f85bd5e9fd96e252"}, "intent": null}}');
INSERT INTO "message" VALUES(15,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/todo buy stamps','2027-03-10 02:18:00.000000','',0,'local:ann:2f10ca163c96d6e1','2f10ca163c96d6e1',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(16,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Added: buy stamps

To do (1):
1. buy stamps','2027-03-10 02:18:00.000000','',0,NULL,'2ce3130b1ab10abf',15,NULL,NULL,'{"nonce": "70df94a9", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [1], "page": 0}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "todo", "ids": [1]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(17,'c921cfa198d29a07','f89278f553e0677a',1,'reply','add milk to my shopping list','2027-03-10 02:18:00.000000','',0,'local:ann:6bd9792fd35053c3','6bd9792fd35053c3',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(18,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Added: milk

Groceries (1):
1. milk','2027-03-10 02:18:00.000000','',0,NULL,'cba04925468511e7',17,NULL,NULL,'{"nonce": "93bb3c65", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [2], "page": 0}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "shopping", "ids": [2]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(19,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remember that the spare key is with Priya','2027-03-10 02:18:00.000000','',0,'local:ann:a479457d36c42d30','a479457d36c42d30',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(20,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Remembered: the spare key is with Priya','2027-03-10 02:18:00.000000','',0,NULL,'5870b4cfa19fd659',19,NULL,NULL,'{"nonce": "89e0bafc", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"d83a1c3d3db8f5b9": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(21,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remember that I live in Leeds','2027-03-10 02:18:00.000000','',0,'local:ann:d3e4bf46ff215abb','d3e4bf46ff215abb',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(22,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Remembered: I live in Leeds','2027-03-10 02:18:00.000000','',0,NULL,'7c9d7ea77c6229c8',21,NULL,NULL,'{"nonce": "7c833f77", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"7ce7e24e5f9db668": 2}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(23,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remember that I live in York','2027-03-10 02:18:00.000000','',0,'local:ann:038319cc390f1070','038319cc390f1070',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(24,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Updated: I live in York
Before: I live in Leeds','2027-03-10 02:18:00.000000','',0,NULL,'e09a78d396a3d14f',23,NULL,NULL,'{"nonce": "16177924", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"1c4189750b7f423b": 3}}, "intent": null}, "keep": false}, {"label": "Keep both", "action": "add", "call": {"tool": "keep_memory", "args": {"id": "1c4189750b7f423b", "both": true}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(25,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remember that Priya''s email is priya@example.com','2027-03-10 02:18:00.000000','',0,'local:ann:d2c0e0ffede63226','d2c0e0ffede63226',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(26,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Remembered: Priya''s email is priya@example.com','2027-03-10 02:18:00.000000','',0,NULL,'2a3845987302d88d',25,NULL,NULL,'{"nonce": "d83b6e11", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"7a001281d2025f41": 4}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(27,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/project Garden','2027-03-10 02:18:00.000000','',0,'local:ann:74db26d2d19f537a','74db26d2d19f537a',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(28,'c921cfa198d29a07','f89278f553e0677a',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-10 02:18:00.000000','Garden',0,NULL,'368c77fed00be0c5',27,NULL,NULL,'{"nonce": "5ae39ae3", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(29,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remember that the roses need pruning in March','2027-03-10 02:18:00.000000','Garden',0,'local:ann:c4e0d95f86ffc999','c4e0d95f86ffc999',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(30,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Remembered: the roses need pruning in March
Project: Garden','2027-03-10 02:18:00.000000','Garden',0,NULL,'df72e1dd39f74556',29,NULL,NULL,'{"nonce": "543af480", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"b56bec26b56311eb": 5}}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "memory:b56bec26b56311eb", "project": "Garden"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(31,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-10 02:18:00.000000','Garden',0,'local:ann:4d4148d623b22774','4d4148d623b22774',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(32,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Saved: The north bed floods in spring, so plant irises there.
Project: Garden','2027-03-10 02:18:00.000000','Garden',0,NULL,'de7bb2f2ccc8abb7',31,NULL,NULL,'{"nonce": "b5ad11d2", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 31}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "source:b9c4815c4059a144", "project": "Garden"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(33,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/draft irises','2027-03-10 02:18:00.000000','Garden',0,'local:ann:e14ef273c3d595f7','e14ef273c3d595f7',NULL,NULL,'library.draft','{"language": "en"}');
INSERT INTO "message" VALUES(34,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Draft: irises

① Checked material
[1] Your note · Wed, Mar 10
“The north bed floods in spring, so plant irises there.”

② Analysis
There is no analysis, since no model is set up.

③ Missing, or for you to decide
• It all rests on one source.
• What point do you want to make?

Not saved yet. Confirm to save it, or tell me what to change: “shorter”, “drop the second source”, “add: your own sentence”.','2027-03-10 02:18:00.000000','Garden',1,NULL,'106b210bf407625d',33,NULL,NULL,'{"nonce": "4f0cf6fd", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "3b3dbcef1d48ef24", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "3b3dbcef1d48ef24", "yes": false}, "intent": null}, "keep": false}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:b9c4815c4059a144", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(35,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/project off','2027-03-10 02:18:00.000000','Garden',0,'local:ann:e96d9fff39a36994','e96d9fff39a36994',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(36,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Now in no project. What you tell me is shared by all of them.','2027-03-10 02:18:00.000000','',0,NULL,'b4295117f000899f',35,NULL,NULL,'{"nonce": "72c3a6ff", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "switch_project", "args": {"name": "Garden"}, "intent": "project"}, "keep": false}]]}');
INSERT INTO "message" VALUES(37,'c921cfa198d29a07','f89278f553e0677a',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-10 02:18:00.000000','',0,'local:ann:781c1e2d2ef82e28','781c1e2d2ef82e28',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(38,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Added to your built-in calendar: lunch with Sam
Fri, Mar 12, 12:00–13:00','2027-03-10 02:18:00.000000','',0,NULL,'5e58b02449daf4a4',37,NULL,NULL,'{"nonce": "d304da2f", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "871354263e926e6e48b431296ee471a4@cuecard", "after": "8405f9c70a4e51f4", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(39,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/watch events 15 minutes before','2027-03-10 02:18:00.000000','',0,'local:ann:6e73d4a6ec96951d','6e73d4a6ec96951d',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(40,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Watching for events, 15 min before.
I''ll tell you on time, even in quiet hours.','2027-03-10 02:18:00.000000','',0,NULL,'812e62226268cb03',39,NULL,NULL,'{"nonce": "4d093daf", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "9b4df48db2de775f"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(41,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/agenda tomorrow','2027-03-10 02:18:00.000000','',0,'local:ann:7dfef8b1daa36b38','7dfef8b1daa36b38',NULL,NULL,'agenda','{"language": "en"}');
INSERT INTO "message" VALUES(42,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Nothing in your calendar for Thu, Mar 11.

Reminders
• water the fern · Thu, Mar 11 at 09:00','2027-03-10 02:18:00.000000','',0,NULL,'0ec71b8990d28314',41,NULL,NULL,'{}');
INSERT INTO "message" VALUES(43,'c921cfa198d29a07','f89278f553e0677a',1,'reply','do this every Friday at 4pm','2027-03-10 02:18:00.000000','',0,'local:ann:9409a0888696ebde','9409a0888696ebde',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(44,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Routine saved, every Friday at 16:00: “/agenda tomorrow”
First run: Fri, Mar 12 at 16:00
1. Show agenda
I''ll still ask before anything that can''t be undone.','2027-03-10 02:18:00.000000','',0,NULL,'cda0e6506943165f',43,NULL,NULL,'{"nonce": "94786f10", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "36debd760e5aa16d", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "36debd760e5aa16d", "action": "run"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(45,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/link','2027-03-10 02:18:00.000000','',0,'local:ann:7c13bd0563268bf0','7c13bd0563268bf0',NULL,NULL,'link','{"language": "en"}');
INSERT INTO "message" VALUES(46,'c921cfa198d29a07','f89278f553e0677a',0,'reply','From your other account, send me this code within 10 min:

Z5F9-ZWY2

Keep it to yourself: whoever sends it can read all that I hold about you.','2027-03-10 02:18:00.000000','',0,NULL,'59bfdbb64bf90bc0',45,NULL,NULL,'{}');
INSERT INTO "message" VALUES(47,'31b6ada67994dd98','9f77265c5bc1c16d',1,'reply','明天下午三点提醒我给银行打电话','2027-03-10 02:18:00.000000','',0,'local:bob:5736eb19de0ecc91','5736eb19de0ecc91',NULL,NULL,'reminder.create','{"language": "zh"}');
INSERT INTO "message" VALUES(48,'31b6ada67994dd98','9f77265c5bc1c16d',0,'reply','已设提醒：给银行打电话
3月11日 周四 15:00，还有1天4小时
到点准时提醒你。','2027-03-10 02:18:00.000000','',0,NULL,'a07393cf46b396ad',47,NULL,NULL,'{"nonce": "641f42bc", "choices": [[{"label": "撤销", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["5e3fd1a93bfe93b9"]}, "intent": null}, "keep": false}, {"label": "优先级", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "5e3fd1a93bfe93b9"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(49,'31b6ada67994dd98','9f77265c5bc1c16d',1,'reply','每周一早上八点提醒我交周报','2027-03-10 02:18:00.000000','',0,'local:bob:01c23bceaba6dd18','01c23bceaba6dd18',NULL,NULL,'reminder.create','{"language": "zh"}');
INSERT INTO "message" VALUES(50,'31b6ada67994dd98','9f77265c5bc1c16d',0,'reply','已设提醒：交周报
每周一 08:00；下一次 3月15日 周一 08:00，还有4天21小时
到点准时提醒你。','2027-03-10 02:18:00.000000','',0,NULL,'8e62fd916e1cc30d',49,NULL,NULL,'{"nonce": "df198d80", "choices": [[{"label": "撤销", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f539ab52f16b9bec"]}, "intent": null}, "keep": false}, {"label": "优先级", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f539ab52f16b9bec"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(51,'31b6ada67994dd98','9f77265c5bc1c16d',1,'reply','记住女儿对花生过敏','2027-03-10 02:18:00.000000','',0,'local:bob:96c7ba66188acd5b','96c7ba66188acd5b',NULL,NULL,'memory.remember','{"language": "zh"}');
INSERT INTO "message" VALUES(52,'31b6ada67994dd98','9f77265c5bc1c16d',0,'reply','记住了：女儿对花生过敏','2027-03-10 02:18:00.000000','',0,NULL,'8d1519b94424dc82',51,NULL,NULL,'{"nonce": "c9fcd78c", "choices": [[{"label": "撤销", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"46b607325be0d374": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(53,'31b6ada67994dd98','9f77265c5bc1c16d',1,'reply','提醒我给绿萝浇水，不急','2027-03-10 02:18:00.000000','',0,'local:bob:abb488c95ae2fc7c','abb488c95ae2fc7c',NULL,NULL,'reminder.create','{"language": "zh"}');
INSERT INTO "message" VALUES(54,'31b6ada67994dd98','9f77265c5bc1c16d',0,'reply','已设提醒：给绿萝浇水
还没定时间：选一个，或者直接告诉我。
会放在 3月11日 周四 08:00 的摘要里。','2027-03-10 02:18:00.000000','',0,NULL,'7061fa03043dcc28',53,NULL,NULL,'{"nonce": "c466c836", "choices": [[{"label": "1 小时后", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "bbe50fbcb3db6b0b", "when": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "明天上午", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "bbe50fbcb3db6b0b", "when": "tomorrow at 9am"}, "intent": null}, "keep": false}, {"label": "下周", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "bbe50fbcb3db6b0b", "when": "next Monday"}, "intent": null}, "keep": false}], [{"label": "撤销", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["bbe50fbcb3db6b0b"]}, "intent": null}, "keep": false}, {"label": "优先级", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "bbe50fbcb3db6b0b"}, "intent": null}, "keep": true}]], "asks": {"tool": "move_reminder", "args": {"id": "bbe50fbcb3db6b0b"}, "intent": null}}');
INSERT INTO "message" VALUES(55,'c921cfa198d29a07','f89278f553e0677a',1,'reply','','2027-03-10 02:18:00.000000','',0,'local:ann:28e9191b1fa788bf','28e9191b1fa788bf',NULL,NULL,'library.save','{"language": "en", "attachments": [{"ref": "/scratch/street.md", "name": "street.md", "kind": "file", "mime": "text/markdown", "size": 66}], "kept": true, "spoken": false, "readable": true}');
INSERT INTO "message" VALUES(56,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Saved: Our street','2027-03-10 02:18:00.000000','',1,NULL,'fb7b0074a9cd1bd5',55,NULL,NULL,'{"nonce": "303829b4", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 55}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "source:76ca9361348ff8d3", "project": ""}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(57,'c921cfa198d29a07','f89278f553e0677a',1,'reply','remind me tomorrow at 5pm about this','2027-03-10 02:18:00.000000','',1,'local:ann:9918255b12e35083','9918255b12e35083',NULL,NULL,'reminder.create','{"language": "en", "quote": {"text": "The budget is due on Monday.", "author": "Priya", "link": "", "platform_id": "", "outside": true}}');
INSERT INTO "message" VALUES(58,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Reminder set: The budget is due on Monday.
Thu, Mar 11 at 17:00, in 1 day 6 h
I''ll alert you right then.','2027-03-10 02:18:00.000000','',1,NULL,'0b41d049696cab2d',57,NULL,NULL,'{"nonce": "f56a9398", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["136701d6b31a629e"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "136701d6b31a629e"}, "intent": null}, "keep": true}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "reminder:136701d6b31a629e", "project": ""}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(59,'c921cfa198d29a07','f89278f553e0677a',0,'reminder','⏰ call the bank','2027-03-10 07:00:00.000000','',0,NULL,'3666ccf1940a8161',NULL,NULL,NULL,'{"nonce": "74e7a701", "choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "f244f02419a9bea9", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "f244f02419a9bea9", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "f244f02419a9bea9", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "f244f02419a9bea9", "until": "tomorrow"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(60,'31b6ada67994dd98','9f77265c5bc1c16d',0,'digest','3月11日 周四

今天
1. 15:00 给银行打电话

未定时间
2. 给绿萝浇水','2027-03-11 00:00:00.000000','',0,NULL,'1d08f8a7c8a62670',NULL,NULL,NULL,'{"nonce": "f2774b16", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "127cd6f7e23eb0c0", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "127cd6f7e23eb0c0", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}], [{"label": "→ 1", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "127cd6f7e23eb0c0", "page": 0, "how": "tomorrow", "number": 1}, "intent": null}, "keep": false}, {"label": "→ 2", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "127cd6f7e23eb0c0", "page": 0, "how": "tomorrow", "number": 2}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(61,'c921cfa198d29a07','f89278f553e0677a',0,'digest','Thu, Mar 11

Today
1. 09:00 water the fern
2. 17:00 The budget is due on Monday.

Still open
3. call the bank · Wed, Mar 10 at 15:00

No time yet
4. sort the photos','2027-03-11 00:00:00.000000','',1,NULL,'6777ba3f38f50f09',NULL,NULL,NULL,'{"nonce": "9a039d77", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "5882ce158e285273", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "5882ce158e285273", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "5882ce158e285273", "page": 0, "how": "done", "number": 3}, "intent": null}, "keep": false}, {"label": "✓ 4", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "5882ce158e285273", "page": 0, "how": "done", "number": 4}, "intent": null}, "keep": false}], [{"label": "→ 2", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "5882ce158e285273", "page": 0, "how": "tomorrow", "number": 2}, "intent": null}, "keep": false}, {"label": "→ 3", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "5882ce158e285273", "page": 0, "how": "tomorrow", "number": 3}, "intent": null}, "keep": false}, {"label": "→ 4", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "5882ce158e285273", "page": 0, "how": "tomorrow", "number": 4}, "intent": null}, "keep": false}], [{"label": "All done", "action": "all_done", "call": {"tool": "settle_digest", "args": {"id": "5882ce158e285273", "page": 0, "how": "done"}, "intent": null}, "keep": false}, {"label": "All tomorrow", "action": "all_tomorrow", "call": {"tool": "settle_digest", "args": {"id": "5882ce158e285273", "page": 0, "how": "tomorrow"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(62,'c921cfa198d29a07','f89278f553e0677a',0,'reminder','⏰ water the fern','2027-03-11 01:00:00.000000','',0,NULL,'cfc3d724e48bdcad',NULL,NULL,NULL,'{"nonce": "554f1d88", "choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "949b336e32bf69b2", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "949b336e32bf69b2", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "949b336e32bf69b2", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "949b336e32bf69b2", "until": "tomorrow"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(63,'31b6ada67994dd98','9f77265c5bc1c16d',0,'reminder','⏰ 给银行打电话','2027-03-11 07:00:00.000000','',0,NULL,'9799682f5130363e',NULL,NULL,NULL,'{"nonce": "4eb3a7aa", "choices": [[{"label": "完成", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "5e3fd1a93bfe93b9", "told": true}, "intent": null}, "keep": false}], [{"label": "推迟 10 分钟", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "5e3fd1a93bfe93b9", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 小时", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "5e3fd1a93bfe93b9", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "明天", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "5e3fd1a93bfe93b9", "until": "tomorrow"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(64,'c921cfa198d29a07','f89278f553e0677a',0,'reminder','⏰ The budget is due on Monday.','2027-03-11 09:00:00.000000','',1,NULL,'274933d6f582f4da',NULL,NULL,NULL,'{"nonce": "032c7b09", "choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "136701d6b31a629e", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "136701d6b31a629e", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "136701d6b31a629e", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "136701d6b31a629e", "until": "tomorrow"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(65,'c921cfa198d29a07','f89278f553e0677a',1,'reply','how are you this evening?','2027-03-11 15:30:00.000000','',0,'local:ann:6bb87435ca00781e','6bb87435ca00781e',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(66,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Okay.','2027-03-11 15:30:00.000000','',1,NULL,'e065a4718389efce',65,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(67,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/tasks new plan the garden party','2027-03-11 15:30:00.000000','Garden',0,'local:ann:2c597c0c2bc948a5','2c597c0c2bc948a5',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(68,'c921cfa198d29a07','f89278f553e0677a',0,'status','⏳ Working: plan the garden party','2027-03-11 15:30:00.000000','Garden',0,NULL,'cc52bcee2ecc7ceb',67,NULL,NULL,'{"nonce": "2648047c", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "3d52ea3128ed55b6"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(69,'c921cfa198d29a07','f89278f553e0677a',0,'edit','⏸ Paused: plan the garden party
The model''s answers weren''t in a form that I can act on.
Nothing was sent, saved or changed.','2027-03-11 15:30:00.000000','Garden',1,NULL,'',67,68,NULL,'{"nonce": "094b2666", "choices": [[{"label": "Continue", "action": "continue", "call": {"tool": "continue_work", "args": {"id": "3d52ea3128ed55b6"}, "intent": null}, "keep": true}, {"label": "Discard", "action": "discard", "call": {"tool": "discard_task", "args": {"id": "3d52ea3128ed55b6"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(70,'c921cfa198d29a07','f89278f553e0677a',1,'reply','/forget spare key','2027-03-11 15:30:00.000000','',0,'local:ann:8d45406c3365dcd8','8d45406c3365dcd8',NULL,NULL,'memory.forget','{"language": "en"}');
INSERT INTO "message" VALUES(71,'c921cfa198d29a07','f89278f553e0677a',0,'reply','Forget this for good?

• the spare key is with Priya

My copies of the messages that held it go too.

I can''t reach this chat''s own history, or any backups.','2027-03-11 15:30:00.000000','',0,NULL,'04d32b7474329ff3',70,NULL,NULL,'{"nonce": "8a105375", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "bcf9e7551924dcb0", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "bcf9e7551924dcb0", "yes": false}, "intent": null}, "keep": false}]]}');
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
INSERT INTO "notice" VALUES('f5f606f7dcf731e4','31b6ada67994dd98','reminder:5e3fd1a93bfe93b9','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('eda5eaee8a865d6f','c921cfa198d29a07','reminder:136701d6b31a629e','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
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
INSERT INTO "passage" VALUES('e968991503233e28','c921cfa198d29a07','b9c4815c4059a144',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('438c3e7e8f6af86a','c921cfa198d29a07','76ca9361348ff8d3',0,1,0,49,'section:Our street','f5eb6c5feea7d689585a9219dc5e2356');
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
	region VARCHAR NOT NULL, 
	day_parts JSON NOT NULL, 
	project VARCHAR NOT NULL, 
	projects JSON NOT NULL, 
	last_account_id VARCHAR NOT NULL, 
	CONSTRAINT pk_person PRIMARY KEY (id)
);
INSERT INTO "person" VALUES('c921cfa198d29a07','ann',0,'2027-03-10 02:18:00.000000','Asia/Shanghai',1,'','en','',1,'','{}','','["Garden"]','f89278f553e0677a');
INSERT INTO "person" VALUES('31b6ada67994dd98','bob',0,'2027-03-10 02:18:00.000000','',0,'','zh','',1,'','{}','','[]','9f77265c5bc1c16d');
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
	fired_at DATETIME, 
	unanswered BOOLEAN NOT NULL, 
	alerts INTEGER NOT NULL, 
	again VARCHAR NOT NULL, 
	again_at DATETIME, 
	CONSTRAINT pk_reminder PRIMARY KEY (id), 
	CONSTRAINT fk_reminder_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reminder_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "reminder" VALUES('f244f02419a9bea9','c921cfa198d29a07','call the bank','','reminder','P0',0,'2027-03-10 07:00:00.000000',NULL,'','at 3pm',0,'open','f89278f553e0677a','',0,5,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 07:00:00.000000',1,0,'',NULL);
INSERT INTO "reminder" VALUES('949b336e32bf69b2','c921cfa198d29a07','water the fern','','reminder','P0',0,'2027-03-12 01:00:00.000000',NULL,'DTSTART:20270311T090000
RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR','every weekday at 9am',0,'open','f89278f553e0677a','',0,7,'2027-03-10 02:18:00.000000',1,0,'2027-03-11 01:00:00.000000',1,0,'',NULL);
INSERT INTO "reminder" VALUES('f52d55e130ac062d','c921cfa198d29a07','renew the passport','','reminder','P0',0,'2027-04-02 02:00:00.000000',NULL,'','on April 2 at 10am',0,'open','f89278f553e0677a','',0,9,'2027-03-10 02:18:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('219b4103ba875827','c921cfa198d29a07','book the train','','reminder','P1',0,NULL,'2027-03-12','','on Friday',0,'open','f89278f553e0677a','',0,11,'2027-03-10 02:18:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('f85bd5e9fd96e252','c921cfa198d29a07','sort the photos','','reminder','P3',1,NULL,NULL,'','',0,'open','f89278f553e0677a','',0,13,'2027-03-10 02:18:00.000000',0,0,NULL,0,0,'undated','2027-03-17 02:18:00.000000');
INSERT INTO "reminder" VALUES('5e3fd1a93bfe93b9','31b6ada67994dd98','给银行打电话','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','明天下午三点',0,'open','9f77265c5bc1c16d','',0,47,'2027-03-10 02:18:00.000000',0,0,'2027-03-11 07:00:00.000000',1,0,'',NULL);
INSERT INTO "reminder" VALUES('f539ab52f16b9bec','31b6ada67994dd98','交周报','','reminder','P0',0,'2027-03-15 00:00:00.000000',NULL,'DTSTART:20270315T080000
RRULE:FREQ=WEEKLY;BYDAY=MO','每周一早上八点',0,'open','9f77265c5bc1c16d','',0,49,'2027-03-10 02:18:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('bbe50fbcb3db6b0b','31b6ada67994dd98','给绿萝浇水','','reminder','P3',1,NULL,NULL,'','',0,'open','9f77265c5bc1c16d','',0,53,'2027-03-10 02:18:00.000000',0,0,NULL,0,0,'undated','2027-03-17 02:18:00.000000');
INSERT INTO "reminder" VALUES('136701d6b31a629e','c921cfa198d29a07','The budget is due on Monday.','','reminder','P0',0,'2027-03-11 09:00:00.000000',NULL,'','tomorrow at 5pm',0,'open','f89278f553e0677a','',1,57,'2027-03-10 02:18:00.000000',0,0,'2027-03-11 09:00:00.000000',1,0,'',NULL);
CREATE TABLE rhythm (
	person_id VARCHAR NOT NULL, 
	quiet_from TIME NOT NULL, 
	quiet_until TIME NOT NULL, 
	digest_at TIME NOT NULL, 
	digest_days VARCHAR NOT NULL, 
	focus_from DATETIME, 
	focus_until DATETIME, 
	last_batch DATETIME, 
	CONSTRAINT pk_rhythm PRIMARY KEY (person_id), 
	CONSTRAINT fk_rhythm_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "rhythm" VALUES('c921cfa198d29a07','23:00:00.000000','07:00:00.000000','08:00:00.000000','0123456',NULL,NULL,NULL);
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
INSERT INTO "routine" VALUES('36debd760e5aa16d','c921cfa198d29a07',41,'f89278f553e0677a','','/agenda tomorrow','[{"tool": "show_agenda", "args": {"when": "tomorrow"}}]','DTSTART:20270312T160000
RRULE:FREQ=WEEKLY;BYDAY=FR','{}',0,'2027-03-10 02:18:00.000000',0,'2027-03-12 08:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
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
INSERT INTO "search_entry" VALUES('87a7654c7b10734f','c921cfa198d29a07','memory','d83a1c3d3db8f5b9',0,'','2027-03-10 02:18:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('81996f2ce5e56ab3','c921cfa198d29a07','memory','1c4189750b7f423b',0,'','2027-03-10 02:18:00.000000','','','',3,0.7,0,'',' i live in york ','I live in York',NULL);
INSERT INTO "search_entry" VALUES('12d68742e216c686','c921cfa198d29a07','memory','7a001281d2025f41',0,'','2027-03-10 02:18:00.000000','','','',4,0.7,0,'',' priya s email is priya exampl com ','Priya''s email is priya@example.com',NULL);
INSERT INTO "search_entry" VALUES('bfc69f9db40c0673','c921cfa198d29a07','memory','b56bec26b56311eb',0,'Garden','2027-03-10 02:18:00.000000','','','',5,0.5,0,'',' the rose need prune in march ','the roses need pruning in March',NULL);
INSERT INTO "search_entry" VALUES('3e2aecbf7b5522ae','c921cfa198d29a07','passage','e968991503233e28',0,'Garden','2027-03-10 02:18:00.000000','','','b9c4815c4059a144',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('3acd91c8df31e77a','31b6ada67994dd98','memory','46b607325be0d374',0,'','2027-03-10 02:18:00.000000','','','',1,0.9,0,'',' 女 儿 对 花 生 过 敏 女儿 儿对 对花 花生 生过 过敏 ','女儿对花生过敏',NULL);
INSERT INTO "search_entry" VALUES('d503919e5b345e58','c921cfa198d29a07','passage','438c3e7e8f6af86a',0,'','2027-03-10 02:18:00.000000','','','76ca9361348ff8d3',0,0.5,1,'',' our street the bakeri open at seven 面 包 店 七 点 开 门 面包 包店 店七 七点 点开 开门 ','# Our street

The bakery opens at seven. 面包店七点开门。',NULL);
CREATE TABLE search_removal (
	id VARCHAR NOT NULL, 
	CONSTRAINT pk_search_removal PRIMARY KEY (id)
);
INSERT INTO "search_removal" VALUES('8b748242adad57ba');
INSERT INTO "search_removal" VALUES('14aceb763b20e2c2');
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
INSERT INTO "source" VALUES('b9c4815c4059a144','c921cfa198d29a07','14f6bb0df44c9a7c58a8e3152736e8cd:Garden','note','The north bed floods in spring, so plant irises there.','','','','','Garden',0,0,'2027-03-10 02:18:00.000000',31,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('76ca9361348ff8d3','c921cfa198d29a07','sent::street.md','file','Our street','street.md','','','','',1,0,'2027-03-10 02:18:00.000000',55,1,'4755ba1c1230befb31567d48f5f1cb42');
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
INSERT INTO "source_version" VALUES('b9c4815c4059a144',1,'c921cfa198d29a07','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-10 02:18:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('76ca9361348ff8d3',1,'c921cfa198d29a07','4755ba1c1230befb31567d48f5f1cb42','2027-03-10 02:18:00.000000','# Our street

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
INSERT INTO "spending" VALUES('c921cfa198d29a07','2027-03-11',3,300,0,0.0314547890011454);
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
INSERT INTO "task" VALUES('3d52ea3128ed55b6','c921cfa198d29a07',67,'f89278f553e0677a','Garden','plan the garden party','/tasks new plan the garden party','paused','normal',1,'[]','{}','',NULL,'[]',0,'','format',0,'{"calls": 2, "tokens": 200, "steps": 0, "seconds": 0.0314547890011454}','{}','','','[]','{}','','','',68,'97ebfbad45076ad4','2027-03-11 15:30:00.000000','2027-03-11 15:30:00.000000');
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
INSERT INTO "told" VALUES('6822f285c695242d','c921cfa198d29a07','reminders.kind_moment','reminder:f244f02419a9bea9','2027-03-10 07:00:00.000000',1,1,'',59);
INSERT INTO "told" VALUES('6991714939c21a57','31b6ada67994dd98','reminders.kind_undated','reminder:bbe50fbcb3db6b0b','2027-03-11 00:00:00.000000',0,1,'',NULL);
INSERT INTO "told" VALUES('4ad29844c0dfc700','c921cfa198d29a07','reminders.kind_undated','reminder:f85bd5e9fd96e252','2027-03-11 00:00:00.000000',0,1,'',NULL);
INSERT INTO "told" VALUES('68e579b8fb48d8db','c921cfa198d29a07','reminders.kind_moment','reminder:949b336e32bf69b2','2027-03-11 01:00:00.000000',1,1,'',62);
INSERT INTO "told" VALUES('64edcd8a3ca44ada','31b6ada67994dd98','reminders.kind_moment','reminder:5e3fd1a93bfe93b9','2027-03-11 07:00:00.000000',1,1,'',63);
INSERT INTO "told" VALUES('455fd1e87aab9586','c921cfa198d29a07','reminders.kind_moment','reminder:136701d6b31a629e','2027-03-11 09:00:00.000000',1,1,'',64);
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
INSERT INTO "watch" VALUES('9b4df48db2de775f','c921cfa198d29a07','event','','',15,NULL,'P0','{"told": []}',0,39,'2027-03-10 02:18:00.000000');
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
CREATE TABLE workday (
	person_id VARCHAR NOT NULL, 
	opens TIME NOT NULL, 
	closes TIME NOT NULL, 
	CONSTRAINT pk_workday PRIMARY KEY (person_id), 
	CONSTRAINT fk_workday_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE INDEX ix_account_person_id ON account (person_id);
CREATE INDEX ix_job_due ON job (due);
CREATE INDEX ix_search_entry_speaker ON search_entry (person_id, speaker);
CREATE INDEX ix_search_entry_state ON search_entry (state);
CREATE INDEX ix_search_entry_person ON search_entry (person_id, state);
CREATE INDEX ix_search_entry_owner_id ON search_entry (owner_id);
CREATE INDEX ix_search_entry_kind ON search_entry (person_id, kind, project, id);
CREATE INDEX ix_search_entry_turn ON search_entry (thread, position);
CREATE INDEX ix_search_entry_time ON search_entry (person_id, at);
CREATE INDEX ix_digest_person_id ON digest (person_id);
CREATE INDEX ix_invitation_person_id ON invitation (person_id);
CREATE INDEX ix_connection_person_id ON connection (person_id);
CREATE INDEX ix_calendar_entry_person_id ON calendar_entry (person_id);
CREATE INDEX ix_calendar_entry_person_id_last ON calendar_entry (person_id, last);
CREATE INDEX ix_watch_undecided_person_id ON watch_undecided (person_id);
CREATE INDEX ix_message_person_id_id ON message (person_id, id);
CREATE INDEX ix_message_edit_of ON message (edit_of);
CREATE INDEX ix_message_origin_id ON message (origin_id);
CREATE INDEX ix_message_account_id_platform_id ON message (account_id, platform_id);
CREATE INDEX ix_mention_ref ON mention (ref);
CREATE INDEX ix_inbox_lane ON inbox (lane);
CREATE INDEX ix_outbox_channel_lane_message_id ON outbox (channel, lane, message_id);
CREATE INDEX ix_outbox_account_id ON outbox (account_id);
CREATE INDEX ix_outbox_person_id ON outbox (person_id);
CREATE INDEX ix_toolcall_person_id ON toolcall (person_id);
CREATE INDEX ix_toolcall_origin_id ON toolcall (origin_id);
CREATE INDEX ix_approval_person_id ON approval (person_id);
CREATE INDEX ix_approval_decided_by ON approval (decided_by);
CREATE INDEX ix_approval_call_id ON approval (call_id);
CREATE INDEX ix_approval_card_id ON approval (card_id);
CREATE INDEX ix_memory_person_id_attribute ON memory (person_id, attribute);
CREATE INDEX ix_memory_person_id_slot ON memory (person_id, slot);
CREATE INDEX ix_memory_fingerprint ON memory (fingerprint);
CREATE INDEX ix_memory_person_id_position ON memory (person_id, position);
CREATE INDEX ix_memory_origin_id ON memory (origin_id);
CREATE INDEX ix_memory_person_id_standing ON memory (person_id, standing);
CREATE INDEX ix_unerased_person_id ON unerased (person_id);
CREATE INDEX ix_notice_origin_id ON notice (origin_id);
CREATE INDEX ix_notice_person_id ON notice (person_id);
CREATE INDEX ix_told_message_id ON told (message_id);
CREATE INDEX ix_told_ref ON told (ref);
CREATE INDEX ix_told_person_id_at ON told (person_id, at);
CREATE INDEX ix_unread_person_id ON unread (person_id);
CREATE INDEX ix_source_person_id_digest ON source (person_id, digest);
CREATE INDEX ix_source_person_id_path ON source (person_id, path);
CREATE INDEX ix_source_person_id_at ON source (person_id, at);
CREATE INDEX ix_source_origin_id ON source (origin_id);
CREATE INDEX ix_draft_call_id ON draft (call_id);
CREATE INDEX ix_draft_origin_id ON draft (origin_id);
CREATE INDEX ix_draft_person_id ON draft (person_id);
CREATE INDEX ix_listitem_person_id ON listitem (person_id);
CREATE INDEX ix_listitem_origin_id ON listitem (origin_id);
CREATE INDEX ix_reminder_person_id_status ON reminder (person_id, status);
CREATE INDEX ix_reminder_origin_id ON reminder (origin_id);
CREATE INDEX ix_watch_person_id ON watch (person_id);
CREATE INDEX ix_watch_origin_id ON watch (origin_id);
CREATE INDEX ix_routine_origin_id ON routine (origin_id);
CREATE INDEX ix_routine_person_id ON routine (person_id);
CREATE INDEX ix_task_origin_id ON task (origin_id);
CREATE INDEX ix_task_status_id ON task (status_id);
CREATE INDEX ix_task_person_id ON task (person_id);
CREATE INDEX ix_source_version_person_id ON source_version (person_id);
CREATE INDEX ix_source_original_person_id ON source_original (person_id);
CREATE INDEX ix_passage_person_id ON passage (person_id);
CREATE INDEX ix_passage_source_id_position ON passage (source_id, position);
CREATE INDEX ix_draft_version_person_id ON draft_version (person_id);
CREATE INDEX ix_taskstep_person_id ON taskstep (person_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('message',71);
INSERT INTO "sqlite_sequence" VALUES('job',30);
COMMIT;
